// The feed's items that a page has not yet been read for.
// Each table's hand can move everybody's rank, and a hall of phones must not all ask at once.
const LONGEST_DELAY_SECONDS = 60;
const PLAY = ["hand_finished", "match_ended", "updated"];

export class Backlog {
  #ownMatches;
  #otherMatches = new Set();
  #dueAt = Infinity;

  /** @param {() => string[]} [ownMatches] Without it, every item is due at once. */
  constructor(ownMatches) {
    this.#ownMatches = ownMatches;
  }

  get isEmpty() {
    return this.#dueAt === Infinity;
  }

  /** Play at other tables waits a random time, of up to a second for each table heard from. */
  secondsUntilReading(items) {
    const own = this.#ownMatches?.();
    const now = performance.now() / 1000;
    for (const { type, match_id: match } of items) {
      if (!own || !match || own.includes(match) || !PLAY.includes(type)) return 0;
      this.#otherMatches.add(match);
    }
    if (items.length > 0 && this.isEmpty) {
      this.#dueAt = now + Math.random() * Math.min(this.#otherMatches.size, LONGEST_DELAY_SECONDS);
    }
    return this.#dueAt - now;
  }

  clear() {
    this.#dueAt = Infinity;
  }
}
