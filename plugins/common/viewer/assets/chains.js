/** @file Lights the chain under the pointer, pins it, and steps through its mentions. */
/** @import { Entity, Mark } from "./document.js" */
/** @import { Rows } from "./rows.js" */
import { figure, find } from "./dom.js";
import { entityHeading, entityOf } from "./entities.js";
import { markOf } from "./marks.js";

/**
 * @param {EventTarget | null} target
 * @returns {{entity?: Entity, mark?: Mark}}
 */
function chainAt(target) {
  const element = target instanceof Element ? target.closest(".mark, .entity") : null;
  const mark = element ? markOf.get(element) : undefined;
  return { mark, entity: mark?.entity ?? (element ? entityOf.get(element) : undefined) };
}

export class Chains {
  #root;
  #text = "";
  /** @type {Rows | undefined} */
  #rows;
  /** @type {Entity | undefined} */
  #hovered;
  /** @type {{entity: Entity, marks: Mark[], index: number} | undefined} */
  #pinned;
  /** @type {Set<number>} The mentions of the chain that is lit. */
  #lit = new Set();

  /** @param {HTMLElement} root The viewer. */
  constructor(root) {
    this.#root = root;
    root.addEventListener("mouseover", (event) => this.#hover(chainAt(event.target).entity));
    root.addEventListener("mouseleave", () => this.#hover(undefined));
    root.addEventListener("click", (event) => this.#click(event));
    find(root, "previous").addEventListener("click", () => this.#step(-1));
    find(root, "next").addEventListener("click", () => this.#step(1));
    find(root, "unpin").addEventListener("click", () => this.#pin(undefined));
    addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * Moves to new rows, and keeps the pin if its entity is among `entities`.
   * @param {Rows} rows
   * @param {string} text
   * @param {Entity[][]} entities
   */
  attach(rows, text, entities) {
    const pinned = this.#pinned;
    this.#rows = rows;
    this.#text = text;
    this.#hovered = undefined;
    const stays = pinned && entities.some((ofSide) => ofSide.includes(pinned.entity));
    this.#pin(stays ? pinned.entity : undefined, pinned?.marks[pinned.index]);
  }

  /** @param {ParentNode} scope */
  paint(scope = this.#root) {
    const entity = this.#pinned?.entity ?? this.#hovered;
    const current = this.#pinned?.marks[this.#pinned.index];
    for (const element of scope.querySelectorAll(".mark")) {
      const mark = /** @type {Mark} */ (markOf.get(element));
      const isLit = this.#lit.has(mark.mention);
      const isOwn = mark.entity === entity && mark.verdict !== "missed";
      element.classList.toggle("lit", isOwn);
      element.classList.toggle("counterpart", isLit && !isOwn);
      element.classList.toggle("current", mark.mention === current?.mention);
    }
    for (const button of scope.querySelectorAll(".entity")) {
      button.ariaPressed = String(entityOf.get(button) === this.#pinned?.entity);
    }
  }

  #light() {
    this.#lit = new Set((this.#pinned?.entity ?? this.#hovered)?.marks.map((mark) => mark.mention));
    this.paint();
  }

  /** @param {Entity | undefined} entity */
  #hover(entity) {
    const isNew = entity !== this.#hovered;
    this.#hovered = entity;
    if (isNew && !this.#pinned) {
      this.#light();
    }
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { entity, mark } = chainAt(event.target);
    // A drag that selects words is no click on them.
    if (!entity || (mark && getSelection()?.type === "Range")) {
      return;
    }
    const current = this.#pinned?.marks[this.#pinned.index];
    const isAgain = entity === this.#pinned?.entity && (!mark || mark.mention === current?.mention);
    this.#pin(isAgain ? undefined : entity, mark);
    if (!mark) {
      this.#step(0);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isForControl = event.target instanceof Element && event.target.matches("select, input");
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
    if (!this.#pinned || !isPlain || !this.#root.offsetParent) {
      return;
    }
    if (event.key === "Escape") {
      this.#pin(undefined);
    } else if (!isForControl && (event.key === "ArrowLeft" || event.key === "ArrowRight")) {
      event.preventDefault();
      this.#step(event.key === "ArrowLeft" ? -1 : 1);
    }
  }

  /**
   * @param {Entity | undefined} entity
   * @param {Mark} [at]
   */
  #pin(entity, at) {
    this.#pinned = undefined;
    if (entity) {
      const marks = entity.marks.filter((mark) => this.#rows?.shows(mark.begin));
      const index = marks.findIndex((mark) => mark.mention === at?.mention);
      this.#pinned = { entity, marks, index: Math.max(index, 0) };
      find(this.#root, "pinned-name").replaceChildren(...entityHeading(entity, this.#text));
      find(this.#root, "pinned-side").textContent = entity.side;
    }
    this.#root.classList.toggle("has-pin", entity !== undefined);
    this.#showPlace();
    this.#light();
  }

  /** @param {number} by */
  #step(by) {
    const pinned = this.#pinned;
    if (pinned && pinned.marks.length > 0) {
      pinned.index = (pinned.index + by + pinned.marks.length) % pinned.marks.length;
      const element = this.#rows?.elementOf(pinned.marks[pinned.index]);
      this.#showPlace();
      this.paint();
      element?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  #showPlace() {
    const { marks = [], index = 0 } = this.#pinned ?? {};
    find(this.#root, "place").textContent =
      marks.length > 0
        ? `${figure(index + 1)} of ${figure(marks.length)}`
        : "not in these passages";
  }
}
