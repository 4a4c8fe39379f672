// Where the table stands: the service's word, carried on through the entries still queued.
// It only says which buttons to offer. The service judges each entry when it arrives.
import { isCall } from "./outbox.js";

function fromPad(pad) {
  const { hand, dealer, streak, turn, claimable, wildcard, report } = pad;
  const isOver = report.ended;
  return {
    hand,
    dealer,
    streak,
    turn,
    claimable,
    wildcard,
    isOver,
    asksDealer: dealer === null && !pad.table,
  };
}

function after(position, event, pad) {
  switch (event.type) {
    case "hand":
      return { ...position, dealer: event.dealer, turn: event.dealer, asksDealer: false };
    case "flip":
      return { ...position, wildcard: event.tile };
    case "discard":
      return { ...position, turn: (event.seat + 1) % 4, claimable: event };
    case "chi":
    case "pung":
    case "kong":
      return { ...position, turn: event.seat, claimable: null };
    case "end":
      return { ...position, isOver: true };
    default: {
      const unknown = { dealer: null, streak: null, turn: null, claimable: null };
      const wildcard = pad.flips ? null : position.wildcard;
      return { ...position, ...unknown, wildcard, hand: position.hand + 1 };
    }
  }
}

/** `undoable` is the entry that Undo would take back: a queued one, or one of the pad's. */
export function positionOf({ pad, queue }) {
  const stored = pad.entries.filter((entry) => entry.undoable);
  let start = fromPad(pad);
  const standing = [];
  for (const entry of queue) {
    if (entry.event) standing.push(entry);
    else if (entry.route === "undo" && !standing.pop()) {
      stored.pop();
      start = { ...start, turn: null, claimable: null, isOver: false };
    }
  }
  const played = standing.filter((entry) => !isCall(entry));
  const position = played.reduce((before, entry) => after(before, entry.event, pad), start);
  return { ...position, undoable: standing.at(-1) ?? stored.at(-1) };
}

/** Whether every hand that the match was to have is in. The table may still play on. */
export const areAllIn = (pad, position) => position.hand > pad.hands_due && !position.claimable;
