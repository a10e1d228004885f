/** @file Draws one side's marks on one passage. */
/** @import { Mark } from "./document.js" */
/** @import { Passage } from "./passages.js" */
import { make } from "./dom.js";

/**
 * @typedef {object} Piece As much of a mark as one element can hold.
 * @property {Mark} mark
 * @property {number} begin
 * @property {number} end
 */

/** Marks that all cross one another take pieces by the square of their depth. */
const DEEPEST = 16;

/** @type {WeakMap<Element, Mark>} */
export const markOf = new WeakMap();

/**
 * @param {Piece} piece
 * @param {number} end Before the piece's end when the mark around it stops there.
 */
function pieceElement({ mark, begin }, end) {
  const isMissed = mark.verdict === "missed";
  const facts = [`Entity ${mark.entity.label}${isMissed ? " of the key" : ""}`];
  facts.push(mark.kind === "zero" ? "dropped subject" : mark.kind, mark.verdict.replace("-", " "));
  const element = make("span", {
    className: `mark ${mark.entity.colour} ${mark.verdict}`,
    title: facts.filter((fact) => fact !== "unknown" && fact !== "none").join(" · "),
  });
  element.classList.toggle("zero", mark.kind === "zero" && begin === mark.begin);
  element.classList.toggle("resumes", begin > mark.begin);
  element.classList.toggle("goes-on", end < mark.end);
  markOf.set(element, mark);
  return element;
}

/**
 * The marks as nested elements. One that crosses another is closed with it, and opened again.
 * Numbers and signs come from the style sheet, so the text can be searched and copied as it is.
 * @param {string} text
 * @param {Passage} passage
 * @param {Mark[]} marks
 * @param {HTMLElement} cell
 */
export function drawMarks(text, passage, marks, cell) {
  /** @type {Map<number, Piece[]>} */
  const opening = new Map([[passage.end, []]]);
  /** @param {Piece} piece */
  const add = (piece) => {
    opening
      .set(piece.begin, opening.get(piece.begin) ?? [])
      .get(piece.begin)
      ?.push(piece);
    opening.set(piece.end, opening.get(piece.end) ?? []);
  };
  for (const mark of marks) {
    for (const [begin, end] of mark.parts) {
      if (begin < passage.end && end > passage.begin && begin < end) {
        add({ mark, begin: Math.max(begin, passage.begin), end: Math.min(end, passage.end) });
      }
    }
  }

  /** @type {{element: HTMLElement, end: number, mark?: Mark}[]} */
  const open = [{ element: cell, end: passage.end }];
  let written = passage.begin;
  for (const offset of [...opening.keys()].sort((a, b) => a - b)) {
    open[open.length - 1].element.append(text.slice(written, offset));
    written = offset;
    while (open.length > 1 && open[open.length - 1].end === offset) {
      const { element, mark } = open.splice(-1)[0];
      const tag = element.appendChild(make("span", { className: "tag" }));
      tag.dataset.label = mark?.entity.label;
    }
    for (const piece of opening.get(offset)?.sort((a, b) => b.end - a.end) ?? []) {
      if (open.length > DEEPEST) {
        break;
      }
      const around = open[open.length - 1];
      const end = Math.min(piece.end, around.end);
      const element = around.element.appendChild(pieceElement(piece, end));
      open.push({ element, end, mark: piece.mark });
      if (end < piece.end) {
        add({ ...piece, begin: end });
      }
    }
  }
}
