// The phone's link to the service, and reading the pad over it.
import { api, Problem } from "../lib/api.js";
import { follow } from "../lib/follow.js";
import { MATCH } from "../table/match.js";
import { keep, kept } from "./kept.js";
import { holdWhatIsMissing } from "./restore.js";

export const RETRY_SECONDS = 2;
export const PATIENCE = { timeout: 8 };

/** `refusal` says why the service, though it answers, will not give the pad. */
export const link = { isUp: true, refusal: "", onChange: () => {} };

/** A fault of the page's own is thrown on, and never shown as one of the network. */
export function noteTrouble(problem) {
  if (!(problem instanceof Problem)) throw problem;
  link.isUp = !problem.isTemporary;
  // Also where it will pass, as while a restored service waits for the director to check tokens.
  link.refusal = link.isUp || problem.status === 401 ? problem.message : "";
  link.onChange();
}

/** The caller keeps what this gives, so that other changes can be kept in the same write. */
export async function fetchPad() {
  const { pad: asked, queue, compared, held, heldAfter } = kept();
  const since = Math.min(queue.length ? compared : Infinity, held.length ? heldAfter : Infinity);
  const query = { known_hash: asked?.hash, since: since < Infinity ? since : null };
  const pad = await api.get(`${MATCH}/pad`, query, PATIENCE);
  Object.assign(link, { isUp: true, refusal: "" });
  const known = kept().pad;
  const isOvertaken = known && known.hash !== asked?.hash;
  if (isOvertaken && (pad.chain || pad.report.version < known.report.version)) return {};
  if (pad.chain) holdWhatIsMissing(pad);
  return { pad: { ...pad, chain: null }, skew: Date.parse(pad.now) - Date.now() };
}

export async function refresh() {
  keep(await fetchPad());
  link.onChange();
}

export const refreshIfAble = () => refresh().catch(noteTrouble);

/**
 * Follows what other phones and the referee add. This phone's own entry brings a pad with it
 * once it is `delivered`, so that news is not read twice.
 * @param {() => Promise<void>} delivered
 */
export function followPad(delivered) {
  const onNews = async ({ version }) => {
    await delivered();
    if (version !== kept().pad.report.version) await refresh();
  };
  const onConnection = (isUp) => {
    // The version cannot tell what was missed: a restored record can be back at the same one.
    if (!isUp || !link.isUp) refreshIfAble();
  };
  // Asking from step 1 again would fetch the whole match, so a new phone starts with the pad.
  const start = () =>
    refresh().then(
      () => follow(`${MATCH}/events`, kept().pad.report.version, onNews, onConnection),
      (problem) => {
        noteTrouble(problem);
        if (problem.isTemporary) setTimeout(start, 1000 * RETRY_SECONDS);
      },
    );
  start();
  addEventListener("online", refreshIfAble);
  addEventListener("offline", () => {
    link.isUp = false;
    link.onChange();
  });
  addEventListener("storage", () => link.onChange());
  document.addEventListener("visibilitychange", () => document.hidden || refreshIfAble());
}
