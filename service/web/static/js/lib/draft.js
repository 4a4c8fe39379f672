// Typed work that is not saved yet. The browser keeps it, so it outlasts the page and the tab.
import { page } from "./page.js";
import { tryStorage } from "./storage.js";

// What the browser will not store lasts as long as the page, which then asks before it closes.
const unstored = new Map();
addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});

/** `read()` gives null while there is none. */
export function draft(name) {
  const key = `caishen-draft:${page.id ?? ""}:${name}`;
  function forget() {
    unstored.delete(key);
    tryStorage(() => localStorage.removeItem(key));
  }
  function write(value) {
    forget();
    if (value === null) return;
    const stored = tryStorage(() => localStorage.setItem(key, JSON.stringify(value)));
    if (stored === undefined) unstored.set(key, value);
  }
  const read = () =>
    unstored.get(key) ?? JSON.parse(tryStorage(() => localStorage.getItem(key)) ?? "null");
  return { read, write, forget };
}
