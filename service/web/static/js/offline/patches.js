// Applies the patches of replays/views/patches.py. What has not changed is shared, not copied.

const FRESH = "";
const SPLICE = "~";

export function patched(old, patch) {
  if (patch?.constructor !== Object) return patch;
  if (SPLICE in patch) {
    const [start, count, ...items] = patch[SPLICE];
    return [...old.slice(0, start), ...items, ...old.slice(start + count)];
  }
  const value = FRESH in patch ? {} : Array.isArray(old) ? [...old] : { ...old };
  for (const [key, change] of Object.entries(patch)) {
    if (key !== FRESH) value[key] = patched(value[key], change);
  }
  return value;
}

/** Each patch is on the value before it. */
export function unfolded(patches) {
  let value = null;
  return patches.map((patch) => (value = patched(value, patch)));
}
