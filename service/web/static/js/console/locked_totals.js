// What the round's totals and a table's own sheet both say about totals.
import { h } from "../lib/dom.js";
import { plain } from "../lib/forms.js";
import { signed, t } from "../lib/page.js";
import { isSame } from "../lib/values.js";
import { totalsDraft, unsavedNotice } from "./drafts.js";

export const inARow = (figures) => figures.map(signed).join("  ");

export const correctionLink = (match, look = ".small") =>
  h(`a${look}`, { href: `/desk/${match}?rule=adopt_totals` }, t("Correct the totals", "更正总分"));

export function keepTotals(match, inputs) {
  const typed = inputs.map((input) => input.value);
  totalsDraft(match).write(typed.some((cell) => cell.trim()) ? typed : null);
}

export function restoreTotals(match, inputs) {
  const typed = totalsDraft(match).read();
  inputs.forEach((input, column) => (input.value = typed?.[column] ?? ""));
}

/** Shows what was typed here for a table whose totals came in some other way. */
export function overtakenTotals(match, { is_open: isOpen, written }, onDiscard) {
  const kept = totalsDraft(match);
  if (isOpen || kept.read() === null) return null;
  const cells = kept.read().map(plain);
  if (isSame(cells.map(Number), written)) return kept.forget(); // an empty seat's blank is its 0
  const typed = cells.map((cell) => cell || "…");
  const words = t(
    `You typed the totals ${typed.join("  ")}, but this table takes none now. They are not saved.`,
    `你录入的总分为 ${typed.join("  ")}，但本桌已不能再录入总分，因此没有保存。`,
  );
  return unsavedNotice(words, () => {
    kept.forget();
    return onDiscard();
  });
}
