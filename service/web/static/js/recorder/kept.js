// What this phone keeps of a match across reloads. Every tab reads the same copy.
import { page } from "../lib/page.js";

const PREFIX = "caishen-pad:";
const NAME = PREFIX + page.match_id;

/**
 * `queue` holds the entries not yet stored, and `base` the version that its first was made on.
 * `own` is the version after this phone's latest stored entry, and `skew` the server's time less
 * this phone's.
 */
const BLANK = { pad: null, queue: [], base: 0, own: 0, skew: 0, mode: "hands" };

export const kept = () => ({ ...BLANK, ...JSON.parse(localStorage.getItem(NAME)) });

export function keep(changes) {
  localStorage.setItem(NAME, JSON.stringify({ ...kept(), ...changes }));
}

export const serverTime = () => Date.now() + kept().skew;

/** Makes room, but never at the cost of an entry that is still to be sent. */
export function forgetOtherMatches() {
  for (const name of Object.keys(localStorage)) {
    if (!name.startsWith(PREFIX) || name === NAME) continue;
    if (!JSON.parse(localStorage.getItem(name)).queue.length) localStorage.removeItem(name);
  }
}
