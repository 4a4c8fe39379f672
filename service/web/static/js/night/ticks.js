// Ticks show at once and are sent in batches. The browser keeps those that are not stored yet.
import { api, newKey } from "../lib/api.js";
import { draft } from "../lib/draft.js";
import { NIGHT, shown } from "./state.js";

const kept = draft("ticks");
const unsent = new Map(Object.entries(kept.read() ?? {}));
let sending = null;

const keep = () => kept.write(unsent.size ? Object.fromEntries(unsent) : null);

/** Whether a member is ticked, or undefined if the service's word stands. */
export const unsentTick = (id) => unsent.get(id);
export const hasUnsentTicks = () => unsent.size > 0;

export function tick(id, isHere) {
  unsent.set(id, isHere);
  keep();
}

async function sendBatch() {
  const batch = [...unsent];
  const those = (wanted) => batch.filter(([, isHere]) => isHere === wanted).map(([id]) => id);
  const settle = () => {
    batch.forEach(([id, isHere]) => unsent.get(id) === isHere && unsent.delete(id));
    keep();
  };
  // A fresh key each time: sending a tick twice does no harm, and an old key's answer could.
  const key = newKey();
  try {
    await shown(
      api.post(`${NIGHT}/attendance`, { arrived: those(true), left: those(false) }, { key }),
    );
  } catch (problem) {
    if (!problem.isTemporary) settle();
    throw problem;
  }
  settle();
}

/** Resolves when every tick is stored. */
export function sendTicks() {
  const sendAll = async () => {
    while (unsent.size > 0) await sendBatch();
  };
  sending ??= sendAll().finally(() => (sending = null));
  return sending;
}
