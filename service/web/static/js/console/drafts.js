// The console's drafts: its forms, totals and sheets that are typed and not saved yet.
import { $$ } from "../lib/dom.js";
import { draft } from "../lib/draft.js";
import { t } from "../lib/page.js";
import { action, notice } from "../lib/parts.js";

/** Keeps the named fields under `root` until it is reset. */
export function keepTyped(root, name) {
  const kept = draft(name);
  const fields = () => $$("[name]", root);
  const property = (field) => (field.type === "checkbox" ? "checked" : "value");
  const earlier = kept.read() ?? {};
  for (const field of fields()) {
    if (field.name in earlier) field[property(field)] = earlier[field.name];
  }
  root.addEventListener("input", () =>
    kept.write(Object.fromEntries(fields().map((field) => [field.name, field[property(field)]]))),
  );
  root.addEventListener("reset", kept.forget);
}

export const unsavedNotice = (words, discard) =>
  notice("warn", words, " ", action(t("Discard", "放弃"), discard, ".small.quiet"));

/** A match's typed totals, one for each player. The round's totals and its own sheet share them. */
export const totalsDraft = (match) => draft(`totals ${match}`);

/** A match's typed rows by hand number, each with its cells in order. */
export function handsDraft(match) {
  const { read, write } = draft(`hands ${match}`);
  /** A null takes its hand's row away. */
  function replace(rows) {
    const all = Object.entries({ ...read(), ...rows }).filter(([, cells]) => cells);
    write(all.length ? Object.fromEntries(all) : null);
  }
  const remove = (hands) => replace(Object.fromEntries(hands.map((hand) => [hand, null])));
  return { read, replace, remove };
}

export const hasUnsavedTyping = ({ match }) =>
  totalsDraft(match).read() !== null || handsDraft(match).read() !== null;
