/** @file Cuts a text into the passages that stay level in all columns. */
/** @import { Mark, Range, Side } from "./document.js" */

/**
 * @typedef {object} Passage
 * @property {number} begin
 * @property {number} end
 * @property {boolean} startsParagraph
 * @property {Mark[][]} marks For each side, those that touch it, missed ones included.
 */

// Lengths in letters. Beside one another, short passages keep the same words within sight.
const SHORTEST = 60;
const USUAL_ALONE = 900;
const USUAL_SIDE_BY_SIDE = 180;
const LONGEST = 1200;
const SENTENCE_END = /[.!?…؟।]["'”’»)\]]{0,3}\s+(?!\p{Ll})|[。！？][”」』]?/gu;

/**
 * For each offset, how many mentions a cut there would divide.
 * @param {string} text
 * @param {Side[]} sides
 */
function countCrossings(text, sides) {
  const crossings = new Int32Array(text.length + 2);
  for (const side of sides) {
    for (const mark of side.marks) {
      ++crossings[Math.min(mark.begin + 1, mark.end)];
      --crossings[mark.end];
    }
  }
  for (let offset = 1; offset < crossings.length; ++offset) {
    crossings[offset] += crossings[offset - 1];
  }
  return crossings;
}

/**
 * Every line ends a paragraph, but for one that looks wrapped in the middle of a sentence.
 * @param {string} text
 * @param {Int32Array} crossings
 */
function paragraphEnds(text, crossings) {
  const ends = [];
  let lineBegin = 0;
  for (const { 0: gap, index } of text.matchAll(/[\n\r\f\u2028\u2029]\s*/g)) {
    const line = text.slice(lineBegin, index).trim();
    const isWrapped =
      /^\r?\n?[ \t]*$/.test(gap) &&
      line.length > 45 &&
      line.length < 120 &&
      /[\p{L},;]$/u.test(line);
    lineBegin = index + gap.length;
    if (line !== "" && !isWrapped && crossings[lineBegin] === 0 && lineBegin < text.length) {
      ends.push(lineBegin);
    }
  }
  return [...ends, text.length];
}

/**
 * Where a passage ends: after a sentence, or else at a space, outside all mentions if it can.
 * @param {string} text
 * @param {Range} rest What remains of its paragraph.
 * @param {number} usual
 * @param {Int32Array} crossings
 */
function passageEnd(text, [begin, end], usual, crossings) {
  if (end - begin <= usual + SHORTEST) {
    return end;
  }
  const from = begin + SHORTEST;
  const reach = text.slice(from, Math.min(begin + LONGEST, end - SHORTEST));
  /** @param {RegExp} pattern */
  const after = (pattern) =>
    Array.from(reach.matchAll(pattern), (match) => from + match.index + match[0].length);
  /** @param {number[]} cuts */
  const best = (cuts) => cuts.findLast((cut) => cut <= begin + usual) ?? cuts.at(0);
  /** @param {number} cut */
  const isFree = (cut) => crossings[cut] === 0;
  const letters = () =>
    Array.from(new Intl.Segmenter().segment(reach), ({ index }) => from + index).slice(8);
  return (
    best(after(SENTENCE_END).filter(isFree)) ??
    (end - begin <= LONGEST ? end : undefined) ??
    best(after(/\s+/g).filter(isFree)) ??
    best(after(/\s+/g)) ??
    best(letters().filter(isFree)) ??
    best(letters()) ??
    end
  );
}

/**
 * Passages that tile the text.
 * @param {string} text
 * @param {Side[]} sides
 */
export function cutPassages(text, sides) {
  const crossings = countCrossings(text, sides);
  const usual = sides.length > 1 ? USUAL_SIDE_BY_SIDE : USUAL_ALONE;
  /** @type {Passage[]} */
  const passages = [];
  let begin = 0;
  for (const paragraphEnd of paragraphEnds(text, crossings)) {
    for (let startsParagraph = true; begin < paragraphEnd; startsParagraph = false) {
      const end = passageEnd(text, [begin, paragraphEnd], usual, crossings);
      passages.push({ begin, end, startsParagraph, marks: sides.map(() => []) });
      begin = end;
    }
  }
  sides.forEach((side, column) => {
    for (const marks of [side.missed, side.marks]) {
      let first = 0;
      for (const mark of marks) {
        while (passages[first]?.end <= mark.begin) {
          ++first;
        }
        for (let row = first; passages[row]?.begin < mark.end; ++row) {
          passages[row].marks[column].push(mark);
        }
      }
    }
  });
  return passages;
}
