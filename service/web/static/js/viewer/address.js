// What the page's address holds.
import { withQuery } from "../lib/api.js";
import { page } from "../lib/page.js";
import { stepLabel } from "../table/match.js";

// Browsers refuse a page that rewrites its address many times a second.
const SETTLE_MS = 350;
let pending;

export function readAddress() {
  const query = new URLSearchParams(page.isFile ? location.hash.slice(1) : location.search);
  const fitting = (name, pattern) => (pattern.test(query.get(name)) ? query.get(name) : null);
  const whole = (name) => Number(fitting(name, /^[1-9]\d{0,5}$/)) || null;
  const [step, index] =
    fitting("step", /^\d+(\.\d+)?$/)
      ?.split(".")
      .map(Number) ?? [];
  return {
    hand: whole("hand"),
    step: step === undefined ? null : stepLabel({ step, index: index ?? whole("index") }),
    atFault: query.get("at") === "fault",
    settings: {
      seat: Number(fitting("seat", /^[0-3]$/) ?? page.seat ?? 0),
      hide: query.has("hide"),
      hints: query.has("hints") && page.hasHints !== false,
      review: query.has("review") && !page.isFile,
      view: page.isFile ? null : fitting("view", /^recorded$/),
      version: page.isFile ? null : whole("version"),
    },
  };
}

export function addressOf({ seat, hide, hints, review, view, version }, place) {
  const flags = { hide: hide ? 1 : null, hints: hints ? 1 : null, review: review ? 1 : null };
  const query = { ...place, seat, ...flags, view, version };
  // A phone hands a file to its browser under an address that takes no query.
  if (page.isFile) return `#${withQuery("", { match: page.match_id, ...query }).slice(1)}`;
  return withQuery(location.pathname, query);
}

export function writeAddress(settings, place) {
  clearTimeout(pending);
  pending = setTimeout(() => history.replaceState(null, "", addressOf(settings, place)), SETTLE_MS);
}
