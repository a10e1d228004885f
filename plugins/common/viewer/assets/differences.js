/** @file Finds the mentions that the filters are about. */
/** @import { Entity, Mark, Side } from "./document.js" */

export const ERRORS = ["wrong-link", "wrong-span", "extra", "missed"];

/**
 * The mentions that any of the systems gets wrong or misses.
 * @param {Side[]} systems
 */
export function findErrors(systems) {
  /** @type {Set<number>} */
  const mentions = new Set();
  for (const marks of systems.flatMap((system) => [system.marks, system.missed])) {
    for (const mark of marks) {
      if (ERRORS.includes(mark.verdict)) {
        mentions.add(mark.mention);
      }
    }
  }
  return mentions;
}

/**
 * Two systems link a mention alike when it starts a chain in both, or when its two chains hold a
 * common earlier mention. Only mentions that both have count, so that one difference does not
 * spread to the rest of its chain.
 * @param {Side} one
 * @param {Side} other
 * @param {Set<number>} mentions Gets those on which they disagree.
 */
function addDisagreements(one, other, mentions) {
  const last = other.marks.reduce((most, mark) => Math.max(most, mark.mention), 0);
  /** @type {(Mark | undefined)[]} By mention. */
  const unpaired = new Array(last + 1).fill(undefined);
  for (const mark of other.marks) {
    unpaired[mark.mention] = mark;
  }
  /** @type {Map<Entity, Set<Entity>>} For each chain so far, the chains that it has met. */
  const met = new Map();
  for (const mark of one.marks) {
    const twin = unpaired[mark.mention];
    if (!twin) {
      mentions.add(mark.mention);
      continue;
    }
    unpaired[mark.mention] = undefined;
    const partners = met.get(mark.entity);
    const linksAlike = partners ? partners.has(twin.entity) : !met.has(twin.entity);
    const spansAlike = mark.verdict !== "wrong-span" || `${mark.parts}` === `${twin.parts}`;
    if (!linksAlike || !spansAlike || mark.verdict !== twin.verdict) {
      mentions.add(mark.mention);
    }
    if (!partners?.has(twin.entity)) {
      met.set(mark.entity, (partners ?? new Set()).add(twin.entity));
      met.set(twin.entity, (met.get(twin.entity) ?? new Set()).add(mark.entity));
    }
  }
  unpaired.forEach((mark) => mark && mentions.add(mark.mention));
}

/**
 * The mentions that some two of the systems find, bound or link differently.
 * @param {Side[]} systems
 */
export function findDisagreements(systems) {
  /** @type {Set<number>} */
  const mentions = new Set();
  systems.forEach((one, index) => {
    systems.slice(index + 1).forEach((other) => addDisagreements(one, other, mentions));
  });
  return mentions;
}
