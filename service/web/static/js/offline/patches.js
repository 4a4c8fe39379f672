// Applies the patches of replays/views/patches.py. What has not changed is shared, not copied.

const FRESH = "";

export function patched(old, patch) {
  if (patch?.constructor !== Object) return patch;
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
