// Keeps a season's pages fresh.
import { followFeed } from "../lib/feed.js";
import { page } from "../lib/page.js";
import { poll } from "../lib/polling.js";

const POLL_SECONDS = 15;
// Any move in the club counts as a change, and a season's table is dear to work out.
const REST_SECONDS = 5;

/** Only the whole club's feed tells of all that a season counts, so other callers poll. */
export const followSeason = (read, onTrouble) =>
  page.follows_club
    ? followFeed({}, read, onTrouble, { rest: REST_SECONDS })
    : poll(POLL_SECONDS, read, onTrouble);
