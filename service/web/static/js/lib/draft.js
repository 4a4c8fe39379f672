// Typed work that is not saved yet. The browser keeps it, so it outlasts the page and the tab.
import { page } from "./page.js";

// What the browser will not store lasts as long as the page, which then asks before it closes.
const unstored = new Map();
addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});

/** Undefined if the browser's storage is full or blocked. */
function inStorage(work) {
  try {
    return work(localStorage) ?? null;
  } catch {
    return undefined;
  }
}

/** `read()` gives null while there is none. */
export function draft(name) {
  const key = `caishen-draft:${page.id ?? ""}:${name}`;
  function forget() {
    unstored.delete(key);
    inStorage((storage) => storage.removeItem(key));
  }
  function write(value) {
    forget();
    if (value === null) return;
    const stored = inStorage((storage) => storage.setItem(key, JSON.stringify(value)));
    if (stored === undefined) unstored.set(key, value);
  }
  const read = () =>
    unstored.get(key) ?? JSON.parse(inStorage((storage) => storage.getItem(key)) ?? "null");
  return { read, write, forget };
}
