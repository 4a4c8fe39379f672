// Comparing and adding up what the API answers.

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A null counts as 0. */
export const sum = (figures) => figures.reduce((total, figure) => total + (figure ?? 0), 0);

/** Figures that nobody wrote differ from nothing. */
export const differ = (some, others) => some !== null && !isSame(some, others);

/** `items.at(-1)`, which old phones lack. */
export const last = (items) => items[items.length - 1];

/** `items.findLast(test)`, likewise. */
export const findLast = (items, test) => last(items.filter(test));

/**
 * The entries of `now` that differ from `before`. A form sends only these, so that it does not
 * undo what somebody else has saved since it was drawn.
 * @template {Record<string, any>} Values
 * @param {Values} now
 * @param {Values} before
 * @returns {Partial<Values>}
 */
export function changesIn(now, before) {
  const changes = Object.entries(now).filter(([key, value]) => !isSame(value, before[key]));
  return /** @type {any} */ (Object.fromEntries(changes));
}
