// Typed work that is not saved yet. The browser keeps it, so it outlasts the page and the tab.
import { $$ } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { action, notice } from "../lib/parts.js";

// What the browser has no room for lasts as long as the page, which then asks before it closes.
const unstored = new Map();
addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});

/** `read()` gives null while there is none. */
export function draft(name) {
  const key = `caishen-draft:${page.id ?? ""}:${name}`;
  function forget() {
    unstored.delete(key);
    localStorage.removeItem(key);
  }
  function write(value) {
    forget();
    if (value === null) return;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      unstored.set(key, value);
    }
  }
  const read = () => unstored.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null");
  return { read, write, forget };
}

/** Keeps the named fields under `root` until it is reset, or until the function given is called. */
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
  return kept.forget;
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
