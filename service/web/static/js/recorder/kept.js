// What this phone keeps of a match across reloads. Every tab reads the same copy.
import { page } from "../lib/page.js";

const PREFIX = "caishen-pad:";
const NAME = PREFIX + page.match_id;
// Apart from the rest, since it grows long and is seldom read.
const SENT_PREFIX = "caishen-sent:";
const SENT_NAME = SENT_PREFIX + page.match_id;
const OTHER_MATCHES_KEPT = 6;

const BLANK = {
  pad: null,
  queue: [], // the entries not yet stored
  base: 0, // the version on which the next of them is sent
  compared: 0, // what others entered after this version may be the same as something queued
  held: [], // entries that wait for the recorder's word, or for an earlier hand
  heldAfter: 0, // as `compared`, for those
  lost: [], // what a restore took out of the record that was not entered here
  own: 0, // the version after this phone's latest stored play
  recognised: 0, // the version of the last move of another phone's that was tapped here too
  playsOn: 0, // a hand past the last one due that the recorder has chosen to enter
  skew: 0, // the server's time less this phone's
  mode: "hands",
  clock: null,
};

const read = (name) => JSON.parse(localStorage.getItem(name) ?? "null");

/** @returns {Record<keyof BLANK, any>} */
export function kept() {
  const state = { ...BLANK, ...read(NAME) };
  // A pad that an earlier release left here lacks much. Its queue still goes out.
  return state.pad?.hash ? state : { ...state, pad: null };
}

export function keep(changes) {
  localStorage.setItem(NAME, JSON.stringify({ ...kept(), ...changes }));
}

/** The entries that the service has stored, each with its `steps`, `version` and `hash`. */
export const sent = () => read(SENT_NAME) ?? [];

export const keepSent = (entries) => localStorage.setItem(SENT_NAME, JSON.stringify(entries));

export const serverTime = () => Date.now() + kept().skew;

/** Makes room, but never at the cost of an entry that is still to be sent. */
export function forgetOldMatches() {
  const finished = Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX) && name !== NAME)
    .map((name) => ({ ...BLANK, ...read(name), id: name.slice(PREFIX.length) }))
    .filter(({ queue, held }) => queue.length + held.length === 0)
    .sort((one, other) => Date.parse(other.pad?.now) - Date.parse(one.pad?.now));
  for (const { id } of finished.slice(OTHER_MATCHES_KEPT)) {
    localStorage.removeItem(PREFIX + id);
    localStorage.removeItem(SENT_PREFIX + id);
  }
}
