// Every entry is written to this phone first, then sent in order under a key of its own.
// One that is refused, or may repeat another phone's, waits at the head for the recorder's word.
import { api, newKey, Problem } from "../lib/api.js";
import { MATCH } from "../table/match.js";
import { isCall, isPlay, isSameMove, rivalsOf, withoutCalls } from "./entries.js";
import { keep, keepSent, kept, sent, serverTime } from "./kept.js";
import { fetchPad, link, noteTrouble, PATIENCE, refresh, RETRY_SECONDS } from "./link.js";
import { positionOf } from "./position.js";

/**
 * @typedef {{ route?: string, words: string, undoes?: string } & Partial<
 *   Api.Schema<"PadEntryBody"> & Api.Schema<"UndoBody"> & Api.Schema<"ConfirmationBody"> &
 *   Api.Schema<"DisputeBody">>} Made
 */

export const STALE = "version_conflict";

/** By an entry's key, the problem that holds it up. */
export const refused = new Map();
let isSending = false;
let delivery = Promise.resolve();

/** What the recorder is looking at: the pad's version, and the hand that is to be entered. */
export function inView() {
  const state = kept();
  return { version: state.pad.report.version, hand: positionOf(state).hand };
}

/**
 * `route` is "entries", "undo", "confirmations" or "disputes". `undoes` is a queued entry's key.
 * @param {Made} made
 */
export function post({ route = "entries", words, event, undoes, ...body }, seen = inView()) {
  const { queue, held, base } = kept();
  const stamped = event && { ...event, at: new Date(serverTime()).toISOString() };
  const entry = { key: newKey(), route, words, event: stamped, body, hand: seen.hand, undoes };
  const version = Math.max(base, seen.version);
  if (isPlay(entry) && held.some(({ hand }) => hand <= entry.hand))
    keep({ held: [...held, entry] });
  else if (isCall(entry) || withoutCalls(queue).length > 0) keep({ queue: [...queue, entry] });
  else keep({ queue: [...queue, entry], base: version, compared: seen.version });
  send();
}

/** Takes any undo of theirs with them, or it would fall on some other entry. */
export function discard(entries, changes = {}) {
  const keys = entries.map((entry) => entry.key);
  const stays = ({ key, undoes }) => !keys.includes(key) && !keys.includes(undoes);
  keep({ ...changes, queue: kept().queue.filter(stays) });
  send();
}

/** Keeps the recorder's decision about what was refused, and tries again. */
export function resend(changes = {}) {
  keep(changes);
  refused.clear();
  send();
}

export const firstRefused = () => kept().queue.find((entry) => refused.has(entry.key));

/** A call for the referee does not wait behind a refused entry. */
function nextToSend() {
  const { pad, queue } = kept();
  const isHeldUp = withoutCalls(queue).some((entry) => refused.has(entry.key));
  return pad && queue.find((entry) => !refused.has(entry.key) && (!isHeldUp || isCall(entry)));
}

const queueWith = (key, changes) =>
  kept().queue.map((each) => (each.key === key ? { ...each, ...changes } : each));

const isQueued = ({ key }) => kept().queue.some((each) => each.key === key);

/** Whether it has been dropped or held up. Play is sent only as the hand that it was made for. */
function isStopped(entry) {
  const state = kept();
  const { pad, queue, held, base, compared } = state;
  if (!isPlay(entry) || entry.tried || entry.isApproved || entry.hand === undefined) return false;
  const [rival] = rivalsOf(state, entry);
  if (entry.event.type === "end" && pad.report.ended) discard([entry]);
  else if (rival?.hand === entry.hand && isSameMove(entry, rival)) {
    discard([entry], { compared: rival.version, base: Math.max(base, rival.version) });
  } else if (entry.hand > pad.hand) {
    const heldAfter = held.length > 0 ? Math.min(compared, state.heldAfter) : compared;
    keep({ queue: queue.filter(isCall), held: [...withoutCalls(queue), ...held], heldAfter });
  } else if (rival || entry.hand < pad.hand) refused.set(entry.key, { code: STALE });
  else return false;
  return true;
}

async function takeRefusal(entry, problem) {
  const { hash } = kept().pad;
  await refresh().catch(ignoreRefusal);
  if (!isQueued(entry) || (problem.code === "record_diverged" && kept().pad.hash !== hash)) return;
  const { pad, queue, base } = kept();
  const untried = { ...entry, tried: false, isApproved: false };
  keep({ queue: queueWith(entry.key, untried) });
  if (queue.some(({ undoes }) => undoes === entry.key)) return discard([entry]);
  const isStale = [STALE, "ahead_of_record"].includes(problem.code);
  if (isStale && entry.route !== "confirmations") {
    const since = pad.entries.filter(({ version }) => version > base);
    if (since.length > 0 && since.every(isCall)) return keep({ base: pad.report.version });
    if (isStopped(untried)) return;
  }
  refused.set(entry.key, isStale ? { code: STALE } : problem);
}

/** The entry leaves the queue only together with a pad that shows it. */
async function takeAnswer(entry, { step, version, receipt }) {
  const news = await fetchPad();
  if (!isQueued(entry)) return keep(news);
  const { pad, queue, base, own } = { ...kept(), ...news };
  const listed = pad.entries.find(({ hash }) => hash === receipt.hash);
  const steps = listed?.steps ?? [step];
  const stored = { ...entry, steps, version, hash: receipt.hash };
  if (step !== null) keepSent([...sent().filter(({ key }) => key !== entry.key), stored]);
  const aimed = (each) => (each.undoes === entry.key ? { ...each, body: { steps } } : each);
  keep({
    ...news,
    queue: queue.filter(({ key }) => key !== entry.key).map(aimed),
    base: !isCall(entry) || step === base + 1 ? version : base,
    own: isPlay(entry) ? version : own,
  });
}

function request({ key, route, event, body: { paid, steps, seat, reason, hand } }) {
  const { pad, base } = kept();
  const [version, options] = [base || 1, { key, ...PATIENCE }];
  switch (route) {
    case "undo":
      return api.post(`${MATCH}/undo`, { expected_version: version, steps }, options);
    case "confirmations":
      return api.post(`${MATCH}/confirmations`, { expected_version: version, seat }, options);
    case "disputes":
      return api.post(`${MATCH}/disputes`, { reason, hand }, options);
    default: {
      const body = { expected_version: version, expected_hash: pad.hash, event, paid };
      return api.post(`${MATCH}/entries`, body, options);
    }
  }
}

async function deliver(entry) {
  const { key, route } = entry;
  // Only an entry's request carries the hash that shows up a restore.
  if (route === "undo" || route === "confirmations") await refresh().catch(ignoreRefusal);
  if (!isQueued(entry)) return;
  keep({ queue: queueWith(key, { tried: true }) });
  let answer;
  try {
    answer = await request(entry);
  } catch (problem) {
    ignoreRefusal(problem);
    return takeRefusal(entry, problem);
  }
  return takeAnswer(entry, answer);
}

function ignoreRefusal(problem) {
  if (!(problem instanceof Problem) || problem.isTemporary) throw problem;
}

async function send() {
  if (isSending) return link.onChange();
  isSending = true;
  try {
    link.onChange();
    for (let entry; (entry = nextToSend()); link.onChange()) {
      if (!isStopped(entry)) await (delivery = deliver(entry));
    }
  } catch (problem) {
    noteTrouble(problem);
  } finally {
    isSending = false;
  }
}

/** Resolves when the entry that is on its way, if there is one, has got through or has failed. */
export const delivered = () => delivery.catch(() => {});

export function keepSending() {
  send();
  setInterval(() => nextToSend() && send(), 1000 * RETRY_SECONDS);
  addEventListener("online", send);
}
