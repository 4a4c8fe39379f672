// Telling entries apart. Each of these takes a queued entry or one that the pad lists.
import { t } from "../lib/page.js";
import { tileName } from "../lib/tiles.js";
import { isSame } from "../lib/values.js";
import { kept, sent, serverTime } from "./kept.js";

// No hand is played this fast, so a second one so soon is likely the same hand again.
const TOO_SOON_SECONDS = 90;
const ENDINGS = ["result", "win", "exhausted", "score"];

export const isCall = (entry) => entry.route === "disputes" || entry.event?.type === "incident";
export const isPlay = (entry) => Boolean(entry.event) && !isCall(entry);
export const endsHand = (entry) => ENDINGS.includes(entry.event?.type);
export const withoutCalls = (entries) => entries.filter((entry) => !isCall(entry));

export const discardWords = (who, tile) =>
  t(`${who} discards ${tileName(tile)}.`, `${who}打${tileName(tile)}。`);

/** An event is stamped once, by the phone on which it is entered. */
export const isSameEntry = ({ event: one }, { event: other }) =>
  Boolean(one && other) && one.type === other.type && Date.parse(one.at) === Date.parse(other.at);

function moveOf({ event }) {
  const { type, seat, dealer, tile, kind, float } = event;
  return [type, seat, dealer, tile, kind, float, event.with];
}

export const isSameMove = (one, other) => !endsHand(one) && isSame(moveOf(one), moveOf(other));

/** The play that the pad lists after `version` and that this phone did not send. */
export function enteredElsewhere(pad, version) {
  const later = pad.entries.filter((entry) => entry.version > version && isPlay(entry));
  if (later.length === 0) return later;
  const own = new Set(sent().map((entry) => entry.hash));
  return later.filter((entry) => !own.has(entry.hash));
}

/** What others have entered, unseen by the recorder, that a queued entry may repeat. */
export const rivalsOf = ({ pad, compared }, entry) =>
  enteredElsewhere(pad, compared).filter((rival) => rival.hand >= entry.hand);

/** What other phones have entered in the last moments, since this one last entered play. */
export function justEnteredElsewhere() {
  const { pad, own } = kept();
  const earliest = serverTime() - 1000 * TOO_SOON_SECONDS;
  return enteredElsewhere(pad, own).filter((entry) => Date.parse(entry.at) > earliest);
}
