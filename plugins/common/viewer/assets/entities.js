/** @file The list of one side's entities. */
/** @import { Entity, Side } from "./document.js" */
import { counted, figure, make } from "./dom.js";

const LISTED_AT_ONCE = 60;
const LONGEST_NAME = 60;
/** @type {Record<string, number>} Lower is better. */
const NAMING_RANKS = { name: 0, nominal: 1, pronoun: 4, zero: 5 };

/** @type {WeakMap<Element, Entity>} */
export const entityOf = new WeakMap();

/**
 * The commonest wording of its best kind of mention. Without kinds, a word that is too
 * long for a pronoun is a fair sign, and better with a capital.
 * @param {Entity} entity
 * @param {string} text
 */
function entityName(entity, text) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  let best = { name: "", rank: Infinity, count: 0 };
  for (const { parts, kind } of entity.marks) {
    if (NAMING_RANKS[kind] > best.rank) {
      continue;
    }
    const words = parts.map((part) => text.slice(...part)).join(" … ");
    const name = kind === "zero" ? `∅ ${words}` : words;
    const rank = NAMING_RANKS[kind] ?? (name.length < 4 ? 4 : 3 - Number(/^\p{Lu}/u.test(name)));
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    if (rank < best.rank || (rank === best.rank && count > best.count)) {
      best = { name, rank, count };
    }
  }
  const letters = [...best.name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME).join("")}…` : best.name;
}

/**
 * Its number in its colour, and its name.
 * @param {Entity} entity
 * @param {string} text
 */
export function entityHeading(entity, text) {
  return [
    make("span", { className: `number ${entity.colour}` }, entity.label),
    make("bdi", {}, entityName(entity, text)),
  ];
}

/**
 * Adds the next few entities to a list, and a button for more while some remain.
 * @param {HTMLElement} list
 * @param {Side} side
 * @param {string} text
 */
export function listEntities(list, side, text) {
  const first = list.children.length;
  for (const entity of side.entities.slice(first, first + LISTED_AT_ONCE)) {
    const size = entity.marks.length;
    const button = make(
      "button",
      { className: "entity", title: counted(size, "mention"), ariaPressed: "false" },
      ...entityHeading(entity, text),
      make("span", { className: "count" }, figure(size)),
    );
    entityOf.set(button, entity);
    list.append(make("li", {}, button));
  }
  const left = side.entities.length - list.children.length;
  if (left > 0) {
    const more = make("button", { className: "more" }, `${figure(left)} more`);
    more.addEventListener("click", () => {
      list.lastElementChild?.remove();
      listEntities(list, side, text);
      list.children[first + LISTED_AT_ONCE].querySelector("button")?.focus();
    });
    list.append(make("li", {}, more));
  }
}
