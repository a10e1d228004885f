/** @file Keeps rows only for the passages near the screen, so that length costs next to nothing. */
/** @import { Mark, Side } from "./document.js" */
/** @import { Passage } from "./passages.js" */
import { make } from "./dom.js";
import { drawMarks, markOf } from "./marks.js";

const PASSAGES_IN_BLOCK = 8;

/** Away from the screen a block holds its plain text, which the browser's search can find. */
export class Rows {
  #root;
  #text;
  #sides;
  #passages;
  #decorate;
  /** @type {HTMLElement[]} */
  #blocks = [];
  #observer;
  #isPrinting = false;

  /**
   * @param {HTMLElement} root
   * @param {string} text
   * @param {Side[]} sides
   * @param {Passage[]} passages Those to show, in order.
   * @param {(block: HTMLElement) => void} decorate Sees each block whose marks are new.
   */
  constructor(root, text, sides, passages, decorate) {
    this.#root = root;
    this.#text = text;
    this.#sides = sides;
    this.#passages = passages;
    this.#decorate = decorate;
    this.#observer = new IntersectionObserver((entries) => this.#follow(entries), {
      rootMargin: "60% 0px",
    });
    const lettersInLine = Math.max(20, root.clientWidth / sides.length / 10);
    root.replaceChildren();
    for (let index = 0; index * PASSAGES_IN_BLOCK < passages.length; ++index) {
      const block = root.appendChild(make("div"));
      block.dataset.index = String(index);
      const lines = this.#passagesIn(block).reduce(
        (sum, { begin, end }) => sum + 1 + (end - begin) / lettersInLine,
        0,
      );
      this.#release(block, 30 * lines);
      this.#blocks.push(block);
      this.#watch(block);
    }
    this.#blocks.slice(0, 1).forEach((block) => this.#build(block));
  }

  close() {
    this.#observer.disconnect();
  }

  /**
   * Paper needs every row at once.
   * @param {boolean} isPrinting
   */
  setPrinting(isPrinting) {
    this.#isPrinting = isPrinting;
    this.#blocks.forEach((block) => (isPrinting ? this.#build(block) : this.#watch(block)));
  }

  /** @param {number} offset */
  shows(offset) {
    return this.#passages[this.#indexAt(offset)]?.begin <= offset;
  }

  /**
   * The row at an offset of the text, or the nearest, built with enough around it to fill a screen.
   * @param {number} offset
   * @returns {Element | undefined}
   */
  rowAt(offset) {
    const index = Math.min(this.#indexAt(offset), this.#passages.length - 1);
    const home = Math.floor(index / PASSAGES_IN_BLOCK);
    this.#blocks.slice(Math.max(home - 2, 0), home + 3).forEach((block) => this.#build(block));
    return this.#blocks[home]?.children[index % PASSAGES_IN_BLOCK];
  }

  /** @param {Mark} mark */
  elementOf(mark) {
    const elements = this.rowAt(mark.begin)?.querySelectorAll(".mark") ?? [];
    return [...elements].find((element) => markOf.get(element) === mark);
  }

  /**
   * The offset of the first passage that reaches below a height in the window.
   * @param {number} top
   */
  offsetBelow(top) {
    const rows = [...this.#root.querySelectorAll(".row")];
    const row = rows.find((each) => each.getBoundingClientRect().bottom > top + 1);
    return Number(row?.getAttribute("data-begin") ?? 0);
  }

  /**
   * Of the first passage that ends after an offset.
   * @param {number} offset
   */
  #indexAt(offset) {
    let low = 0;
    for (let high = this.#passages.length; low < high; ) {
      const middle = (low + high) >> 1;
      [low, high] = this.#passages[middle].end > offset ? [low, middle] : [middle + 1, high];
    }
    return low;
  }

  /** @param {HTMLElement} block */
  #passagesIn(block) {
    const first = Number(block.dataset.index) * PASSAGES_IN_BLOCK;
    return this.#passages.slice(first, first + PASSAGES_IN_BLOCK);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #follow(entries) {
    for (const { target, isIntersecting, boundingClientRect } of entries) {
      const block = /** @type {HTMLElement} */ (target);
      if (isIntersecting) {
        this.#build(block);
      } else if (!this.#isPrinting && block.className === "" && boundingClientRect.height > 0) {
        this.#release(block, boundingClientRect.height);
      }
    }
  }

  /**
   * @param {HTMLElement} block
   * @param {number} height
   */
  #release(block, height) {
    const texts = this.#passagesIn(block).map(({ begin, end }) => this.#text.slice(begin, end));
    block.className = "plain";
    block.style.height = `${height}px`;
    block.textContent = texts.join("\n");
  }

  /** @param {HTMLElement} block */
  #build(block) {
    if (block.classList.contains("plain")) {
      block.className = "";
      block.style.height = "";
      block.replaceChildren(...this.#passagesIn(block).map((passage) => this.#row(passage)));
      this.#decorate(block);
      this.#watch(block);
    }
  }

  /**
   * The observer reports only changes, and must also tell of a block that was built out of sight.
   * @param {HTMLElement} block
   */
  #watch(block) {
    this.#observer.unobserve(block);
    this.#observer.observe(block);
  }

  /** @param {Passage} passage */
  #row(passage) {
    const row = make("div", { className: "row" });
    const before = this.#passages[this.#indexAt(passage.begin) - 1];
    row.dataset.begin = String(passage.begin);
    row.classList.toggle("paragraph", passage.startsParagraph);
    row.classList.toggle("after-gap", (before?.end ?? passage.begin) < passage.begin);
    this.#sides.forEach((side, column) => {
      const cell = row.appendChild(make("p", { dir: "auto" }));
      cell.dataset.side = side.name;
      drawMarks(this.#text, passage, passage.marks[column], cell);
    });
    return row;
  }
}
