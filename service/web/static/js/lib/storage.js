// The browser's storage, for what a page can do without.

/** What `work` gives, or null. Undefined if the storage that it uses is full or blocked. */
export function tryStorage(work) {
  try {
    return work() ?? null;
  } catch {
    return undefined;
  }
}
