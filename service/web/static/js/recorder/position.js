// Where the table stands: the service's word, carried on through the entries still queued.
// It only says which buttons to offer. The service judges each entry when it arrives.
import { findLast, last } from "../lib/values.js";
import { isAbsent } from "../lib/words.js";
import { SEATS } from "../table/fields.js";
import { endsHand, isPlay, isSameEntry } from "./entries.js";

/** The seat that is empty in a hand, or null. */
export const emptySeat = ({ report, seating }, hand) =>
  SEATS.find((seat) => isAbsent(report, (seating[hand] ?? last(seating))[seat], hand)) ?? null;

function fromPad(pad) {
  const { hand, dealer, streak, turn, claimable, wildcard, report, table } = pad;
  return {
    hand,
    dealer,
    streak,
    turn,
    claimable,
    wildcard,
    isBegun: table !== null,
    isOver: report.ended,
    asksDealer: dealer === null && !table,
  };
}

function after(position, event, pad) {
  const begun = { ...position, isBegun: true };
  switch (event.type) {
    case "hand":
      return { ...begun, dealer: event.dealer, turn: event.dealer, asksDealer: false };
    case "flip":
      return { ...begun, wildcard: event.tile };
    case "discard":
      return { ...begun, turn: (event.seat + 1) % 4, claimable: event };
    case "chi":
    case "pung":
    case "kong":
      return { ...begun, turn: event.seat, claimable: null };
    case "end":
      return { ...position, isOver: true };
    default: {
      const unknown = { dealer: null, streak: null, turn: null, claimable: null };
      const wildcard = pad.flips ? null : position.wildcard;
      return { ...position, ...unknown, wildcard, hand: position.hand + 1, isBegun: false };
    }
  }
}

/** Where the table stood before one of the pad's entries. `earlier` are those still standing. */
function before(position, { hand, wildcard, event }, earlier, pad) {
  if (event.type === "end") return { ...position, isOver: false };
  const asksDealer = event.type === "hand";
  const { dealer, streak } = asksDealer
    ? { dealer: null, streak: null }
    : pad.report.hands[hand - 1];
  const start = {
    ...fromPad(pad),
    ...{ hand, dealer, streak, asksDealer, turn: dealer, claimable: null },
    ...{ wildcard: event.type === "flip" ? null : wildcard, isBegun: false, isOver: false },
  };
  const move = findLast(earlier, (entry) => isPlay(entry) && entry.hand === hand);
  return move ? { ...after(start, move.event, pad), hand } : start;
}

/**
 * `undoable` is the entry that Undo would take back: a queued one, or one of the pad's.
 * `hasTotals` unless a queued entry will change them.
 */
export function positionOf({ pad, queue }) {
  let [stored, start] = [pad.entries, fromPad(pad)];
  const standing = [];
  for (const entry of queue) {
    // An entry stays queued until its answer comes, which can be after the pad has shown it.
    const listed = entry.tried && stored.find((each) => isSameEntry(each, entry));
    if (listed)
      stored = stored.map((each) => (each === listed ? { ...each, key: entry.key } : each));
    else if (entry.event) standing.push(entry);
    else if (entry.route === "undo") {
      const isUndone = (each) =>
        entry.body.steps ? each.steps?.[0] === entry.body.steps[0] : each.key === entry.undoes;
      const [queuedAt, undone] = [standing.findIndex(isUndone), stored.find(isUndone)];
      if (queuedAt >= 0) standing.splice(queuedAt, 1);
      else if (undone) {
        stored = stored.filter((each) => each !== undone);
        if (isPlay(undone)) start = before(start, undone, stored, pad);
      }
    }
  }
  const position = standing.filter(isPlay).reduce((at, { event }) => after(at, event, pad), start);
  const undoable = last(standing) ?? findLast(stored, (each) => each.undoable);
  const hasTotals =
    !standing.some(endsHand) &&
    stored.filter(endsHand).length === pad.entries.filter(endsHand).length;
  return { ...position, empty: emptySeat(pad, position.hand), undoable, hasTotals };
}

/** Whether every hand that the match was to have is in, and no other has been started. */
export const areAllIn = ({ pad, playsOn }, { hand, isBegun }) =>
  hand > pad.last_hand && !isBegun && playsOn !== hand;
