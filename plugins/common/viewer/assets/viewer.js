/** @file The viewer's controls: which document, which systems, and which passages. */
/** @import { Mark, Side } from "./document.js" */
/** @import { Passage } from "./passages.js" */
import { Chains } from "./chains.js";
import { ERRORS, findDisagreements, findErrors } from "./differences.js";
import { AnnotatedText } from "./document.js";
import { counted, figure, find, make } from "./dom.js";
import { listEntities } from "./entities.js";
import { markOf } from "./marks.js";
import { cutPassages } from "./passages.js";
import { Rows } from "./rows.js";

/** @typedef {{mentions?: Set<number>, passages: Passage[]}} Filtered */

const NARROWEST_COLUMN = 190;

/**
 * @param {Side} side
 * @param {boolean} isJudged
 */
function columnHead(side, isJudged) {
  const facts = make("span", { className: "facts" });
  if (isJudged) {
    const errors = side.marks.filter((mark) => mark.verdict !== "right").concat(side.missed);
    for (const verdict of ERRORS) {
      const count = figure(errors.filter((mark) => mark.verdict === verdict).length);
      const title = `${verdict.replace("-", " ")}: ${count}`;
      facts.append(make("span", { className: `sign ${verdict}`, title }, count));
    }
  } else {
    const entities = counted(side.entities.length, "entity", "entities");
    facts.append(`${counted(side.marks.length, "mention")}, ${entities}`);
  }
  return make("div", {}, make("bdi", { title: side.name }, side.name), facts);
}

export class Viewer {
  #root;
  #sources;
  #chains;
  #document = new AnnotatedText('{"text": "", "sides": []}');
  /** @type {Map<string, boolean>} The reader's choice of systems, which outlasts a document. */
  #chosen = new Map();
  /** @type {Side[]} */
  #sides = [];
  /** @type {Record<string, Filtered>} */
  #filters = {};
  /** @type {Rows | undefined} */
  #rows;

  /** @param {HTMLElement} root Holds the embedded documents. */
  constructor(root) {
    this.#root = root;
    this.#sources = [...root.querySelectorAll("script")];
    const controls = /** @type {HTMLTemplateElement} */ (find(document, "viewer-controls"));
    root.append(controls.content.cloneNode(true));
    this.#chains = new Chains(root);

    for (const source of this.#sources) {
      this.#select("documents").add(new Option(JSON.parse(source.dataset.id ?? "") || "(no id)"));
    }
    this.#select("documents").addEventListener("change", () =>
      this.#keepPlace(() => this.#open(), 0),
    );
    this.#select("filter").addEventListener("change", () => this.#keepPlace(() => this.#filter()));
    this.#select("listed").addEventListener("change", () => this.#list());
    const systems = /** @type {HTMLDetailsElement} */ (find(root, "systems"));
    addEventListener("click", (event) => (systems.open &&= event.composedPath().includes(systems)));
    addEventListener("keydown", (event) => (systems.open &&= event.key !== "Escape"));
    addEventListener("beforeprint", () => this.#rows?.setPrinting(true));
    addEventListener("afterprint", () => this.#rows?.setPrinting(false));

    // In the next frame, since fitting may resize the bar again.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(find(root, "bar"));
    this.#open();
  }

  #fit() {
    const columns = this.#sides.length;
    const width = find(this.#root, "sheet").clientWidth;
    this.#root.classList.toggle("crowded", columns > 1 && width < columns * NARROWEST_COLUMN);
    this.#root.style.setProperty("--columns", String(columns));
    this.#root.style.setProperty("--bar", `${find(this.#root, "bar").offsetHeight}px`);
  }

  /** @param {string} name */
  #select(name) {
    return /** @type {HTMLSelectElement} */ (find(this.#root, name));
  }

  /**
   * Makes a change, and brings the passage that was being read back to the top.
   * @param {() => void} change
   * @param {number} [offset] To go to instead.
   */
  #keepPlace(change, offset) {
    const top = find(this.#root, "bar").getBoundingClientRect().bottom;
    const isScrolled = find(this.#root, "sheet").getBoundingClientRect().top < top - 1;
    const place = offset ?? this.#rows?.offsetBelow(top) ?? 0;
    change();
    if (isScrolled) {
      const row = this.#rows?.rowAt(place) ?? find(this.#root, "sheet");
      scrollBy(0, row.getBoundingClientRect().top - top);
    }
  }

  #open() {
    const source = this.#sources[this.#select("documents").selectedIndex];
    if (source) {
      this.#document = new AnnotatedText(source.text);
    }
    const { names, hasKey } = this.#document;
    const columns = innerWidth >= 1400 ? 4 : 3;
    const choices = names.map((name, index) => {
      const isKey = hasKey && index === 0;
      const checked = isKey || (this.#chosen.get(name) ?? index < columns);
      const box = make("input", { type: "checkbox", checked, disabled: isKey });
      box.addEventListener("change", () => {
        this.#chosen.set(name, box.checked);
        this.#keepPlace(() => this.#compare());
      });
      return make("label", {}, box, make("bdi", {}, name));
    });
    find(this.#root, "choices").replaceChildren(...choices);
    this.#root.classList.toggle("has-key", hasKey && names.length > 1);
    this.#root.classList.toggle("has-sides", names.length > 1);
    this.#compare();
  }

  #compare() {
    const { text, hasKey } = this.#document;
    const boxes = [...find(this.#root, "choices").querySelectorAll("input")];
    boxes[0].checked ||= !boxes.some((box) => box.checked);
    this.#sides = boxes.flatMap((box, index) => (box.checked ? [this.#document.side(index)] : []));
    const systems = this.#sides.slice(hasKey ? 1 : 0);
    const passages = cutPassages(text, this.#sides);
    /** @param {Set<number>} mentions */
    const about = (mentions) => ({
      mentions,
      passages: passages.filter((passage) =>
        passage.marks.some((marks) => marks.some((mark) => mentions.has(mark.mention))),
      ),
    });
    this.#filters = { all: { passages } };
    if (systems.length > 1) {
      this.#filters.disagreements = about(findDisagreements(systems));
    }
    if (hasKey && systems.length > 0) {
      this.#filters.errors = about(findErrors(systems));
    }

    const filter = this.#select("filter");
    for (const option of filter.options) {
      const count = this.#filters[option.value]?.passages.length;
      option.disabled = count === undefined;
      option.text = `${option.dataset.name}${option.disabled ? "" : ` (${figure(count)})`}`;
    }
    filter.value = filter.value in this.#filters ? filter.value : "all";
    const offered = boxes.length - (hasKey ? 1 : 0);
    find(this.#root, "systems-shown").textContent = `${systems.length} of ${offered}`;
    const heads = this.#sides.map((side, index) => columnHead(side, hasKey && index > 0));
    find(this.#root, "heads").replaceChildren(...heads);
    this.#select("listed").replaceChildren(...this.#sides.map((side) => new Option(side.name)));
    this.#fit();
    this.#list();
    this.#filter();
  }

  #filter() {
    const { mentions, passages } = this.#filters[this.#select("filter").value];
    const { text } = this.#document;
    const all = this.#filters.all.passages.length;
    find(this.#root, "summary").textContent = mentions
      ? `${counted(mentions.size, "mention")} in ${figure(passages.length)} of ${counted(all, "passage")}`
      : "";
    const absence =
      this.#sources.length > 0 ? "This document is empty." : "There are no documents.";
    find(this.#root, "sheet").dataset.absence = mentions ? "There is no such passage." : absence;
    this.#root.classList.toggle("has-filter", mentions !== undefined);

    this.#rows?.close();
    this.#rows = new Rows(find(this.#root, "sheet"), text, this.#sides, passages, (block) => {
      for (const element of block.querySelectorAll(".mark")) {
        const { mention } = /** @type {Mark} */ (markOf.get(element));
        element.classList.toggle("in-question", mentions?.has(mention) ?? false);
      }
      this.#chains.paint(block);
    });
    const entities = this.#sides.map((side) => side.entities);
    this.#chains.attach(this.#rows, text, entities);
  }

  #list() {
    const list = find(this.#root, "entities");
    list.replaceChildren();
    listEntities(list, this.#sides[this.#select("listed").selectedIndex], this.#document.text);
    this.#chains.paint(list);
  }
}
