/** @file Reads a document as frame.cpp embeds it, and matches its sides with one another. */

/**
 * @typedef {[begin: number, end: number]} Range In UTF-16 units of the text.
 *
 * @typedef {object} Mark
 * @property {Range[]} parts
 * @property {number} begin
 * @property {number} end
 * @property {string} kind
 * @property {string} verdict
 * @property {Entity} entity
 * @property {number} mention Equal for the marks of different sides that stand for one mention.
 *
 * @typedef {object} Entity
 * @property {string} side The name of its side.
 * @property {Mark[]} marks
 * @property {string} label
 * @property {string} colour A class of viewer.css.
 *
 * @typedef {object} Side
 * @property {string} name
 * @property {Mark[]} marks
 * @property {Mark[]} missed The key's marks that it lacks. They keep the key's entities.
 * @property {Entity[]} entities The most mentioned first.
 */

// In the order of the C++ enumerations MentionKind and Verdict.
const KINDS = ["unknown", "name", "nominal", "pronoun", "zero", "other"];
const VERDICTS = ["none", "right", "wrong-link", "wrong-span", "extra"];
const COLOURS = 10;

/**
 * A mark is a run of numbers: its entity, kind and verdict, its mark of the key counted from 1 (or
 * 0), and how many parts it has; then, for each part, its distance from the start of the part
 * before, and its length. `mention` is left as the mark of the key, or -1.
 * @param {number[]} numbers
 * @param {string} name
 * @returns {Side}
 */
function readMarks(numbers, name) {
  /** @type {Map<number, Entity>} */
  const entities = new Map();
  /** @type {Mark[]} */
  const marks = [];
  for (let at = 0, begin = 0; at < numbers.length; ) {
    const number = numbers[at++];
    let entity = entities.get(number);
    if (!entity) {
      entity = { side: name, marks: [], label: String(number + 1), colour: "grey" };
      entities.set(number, entity);
    }
    const kind = KINDS[numbers[at++]];
    const verdict = VERDICTS[numbers[at++]];
    const mention = numbers[at++] - 1;
    /** @type {Range[]} */
    const parts = new Array(numbers[at++]);
    for (let part = 0; part < parts.length; ++part) {
      begin += numbers[at++];
      parts[part] = [begin, begin + numbers[at++]];
    }
    const end = parts[parts.length - 1][1];
    const mark = { parts, begin: parts[0][0], end, kind, verdict, entity, mention };
    marks.push(mark);
    entity.marks.push(mark);
  }
  const bySize = [...entities.values()].sort((a, b) => b.marks.length - a.marks.length);
  return { name, marks, missed: [], entities: bySize };
}

/**
 * The entity of `first` that holds most of this one's mentions, and how many.
 * @param {Entity} entity
 * @param {Side} first
 */
function bestMatch(entity, first) {
  /** @type {Map<Entity, number>} */
  const counts = new Map();
  let match;
  let shared = 0;
  for (const mark of entity.marks) {
    const other = first.marks[mark.mention]?.entity;
    if (other) {
      const count = (counts.get(other) ?? 0) + 1;
      counts.set(other, count);
      if (count > shared) {
        match = other;
        shared = count;
      }
    }
  }
  return { entity, match, shared };
}

/**
 * Gives each entity the colour and number of its best match. Where several have one match, as when
 * entity 3 is split, the closest is 3 and the others are 3.2, 3.3 and so on. Those with none are
 * numbered on from the last entity of `first`.
 * @param {Side} side
 * @param {Side} first
 */
function nameAfter(side, first) {
  let last = first.entities.reduce((most, entity) => Math.max(most, Number(entity.label)), 0);
  /** @type {Map<Entity, number>} */
  const uses = new Map();
  const matches = side.entities.map((entity) => bestMatch(entity, first));
  for (const { entity, match } of matches.sort((a, b) => b.shared - a.shared)) {
    if (match) {
      const use = (uses.get(match) ?? 0) + 1;
      uses.set(match, use);
      entity.colour = match.colour;
      entity.label = use === 1 ? match.label : `${match.label}.${use}`;
    } else {
      entity.label = String(++last);
    }
  }
}

/** One text and its sides, each of which is decoded when it is first wanted. */
export class AnnotatedText {
  /** @type {{name: string, marks: number[]}[]} */
  #encoded;
  /** @type {Side[]} */
  #sides = [];
  /** @type {Map<string, number>} */
  #mentionsByPlace = new Map();
  #mentionCount = 0;

  /** @param {string} json */
  constructor(json) {
    const { text, hasKey, sides } = JSON.parse(json);
    /** @type {string} */
    this.text = text.replace(/[\0-\b\x0e-\x1f\x7f-\x9f]/g, "\ufffd");
    this.#encoded = sides.length > 0 ? sides : [{ name: "Text", marks: [] }];
    /** @type {boolean} */
    this.hasKey = hasKey;
    this.names = this.#encoded.map((side) => side.name);
  }

  /**
   * @param {number} index
   * @returns {Side}
   */
  side(index) {
    return (this.#sides[index] ??= index === 0 ? this.#readFirst() : this.#readOther(index));
  }

  #readFirst() {
    const side = readMarks(this.#encoded[0].marks, this.names[0]);
    if (this.hasKey || this.names.length === 1) {
      side.marks.forEach((mark) => (mark.mention = this.#mentionCount++));
    } else {
      this.#identifyByPlace(side.marks);
    }
    side.entities.forEach((entity, rank) => (entity.colour = `colour${rank % COLOURS}`));
    return side;
  }

  /** @param {number} index */
  #readOther(index) {
    const first = this.side(0);
    const side = readMarks(this.#encoded[index].marks, this.names[index]);
    if (this.hasKey) {
      const found = new Uint8Array(first.marks.length);
      side.marks.forEach(({ mention }) => mention >= 0 && (found[mention] = 1));
      side.missed = first.marks
        .filter((mark) => !found[mark.mention])
        .map((mark) => ({ ...mark, verdict: "missed" }));
    }
    this.#identifyByPlace(side.marks.filter((mark) => !this.hasKey || mark.mention < 0));
    nameAfter(side, first);
    return side;
  }

  /** @param {Mark[]} marks Of one side, where several may share a place. */
  #identifyByPlace(marks) {
    /** @type {Map<string, number>} */
    const uses = new Map();
    for (const mark of marks) {
      const place = `${mark.parts} ${mark.kind === "zero"}`;
      uses.set(place, (uses.get(place) ?? 0) + 1);
      const seat = `${place} ${uses.get(place)}`;
      mark.mention = this.#mentionsByPlace.get(seat) ?? this.#mentionCount++;
      this.#mentionsByPlace.set(seat, mark.mention);
    }
  }
}
