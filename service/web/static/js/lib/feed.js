// Keeps a page fresh by following the feed.
import { api, Problem } from "./api.js";
import { Backlog } from "./backlog.js";

const WAIT_SECONDS = 25;
const RETRY_SECONDS = 2;
// Some things change with time alone, such as "5 minutes ago".
const STALE_SECONDS = 60;

const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
const shownAgain = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/**
 * Awaits `read(items)` at once, and again whenever `tournament`, or without one the club, changes.
 * It rests for `rest` seconds after each, so that a burst of changes is read once. `onTrouble`
 * gets the reason why it failed, and null once it works again. Resolves after the first reading.
 * A page that gives its `ownMatches` is read for the other tables' play only after a while.
 * @type {(of: {tournament?: string}, read: (items: any[]) => any, onTrouble: (words: any) => any,
 *   options?: {whileHidden?: boolean, rest?: number, ownMatches?: () => string[]}) => Promise<void>}
 */
export function followFeed({ tournament }, read, onTrouble, options = {}) {
  const { whileHidden = false, rest = 0.5, ownMatches } = options;
  let asking = new AbortController();
  let cursor = "now";
  let readAt = 0;
  const backlog = new Backlog(ownMatches);
  // A browser opens six connections to a host, so hidden tabs must not sit on them.
  document.addEventListener("visibilitychange", () => asking.abort());
  addEventListener("offline", () => asking.abort()); // or it would wait out its time first

  /** Says whether `work` succeeded. */
  async function attempt(work) {
    try {
      await work();
      onTrouble(null);
      return true;
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (problem.code === "unknown_cursor") cursor = "now"; // a backup was restored
      if (!asking.signal.aborted) onTrouble(problem.message);
      return false;
    }
  }

  /** With no `wait` it reads in any case. The cursor is taken first, so nothing falls between. */
  async function next(wait) {
    const query = { tournament, after: cursor, wait, updates: true };
    const askedAt = Date.now();
    const answer = await api.get("/feed", query, { timeout: wait + 10, signal: asking.signal });
    const isStale = Math.abs(Date.now() - readAt) > 1000 * STALE_SECONDS;
    const delay = wait && !isStale ? backlog.secondsUntilReading(answer.items) : 0;
    if (delay <= rest) {
      if (delay > 0) await pause(delay);
      await read(answer.items);
      readAt = Date.now();
      backlog.clear();
    } else if (!answer.items.length && Date.now() - askedAt < 1000 * RETRY_SECONDS) {
      await pause(RETRY_SECONDS); // a full server answers at once
    }
    cursor = answer.cursor;
  }

  /** After an upgrade the feed may need minutes, and the page is read at each retry instead. */
  async function readMeanwhile(problem) {
    if (problem.code === "feed_catching_up") await read([]);
    throw problem;
  }

  async function keepFollowing() {
    let isCurrent = false;
    for (;;) {
      if (document.hidden && !whileHidden) await shownAgain();
      asking = new AbortController();
      const longest = backlog.isEmpty ? WAIT_SECONDS : rest;
      const wait = isCurrent ? longest : 0;
      isCurrent = await attempt(() => next(wait).catch(readMeanwhile));
      if (isCurrent) await pause(wait && (backlog.isEmpty ? rest : 2 * rest));
      else if (!asking.signal.aborted) await pause(RETRY_SECONDS);
    }
  }

  return attempt(() => read([])).then(() => void keepFollowing());
}
