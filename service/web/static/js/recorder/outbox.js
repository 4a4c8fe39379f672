// Every entry is written to this phone first, then sent in order under a key of its own.
// One that the service refuses stays at the head of the queue until the recorder decides.
import { api, newKey, Problem } from "../lib/api.js";
import { showProblem } from "../lib/feedback.js";
import { follow } from "../lib/follow.js";
import { MATCH } from "../table/match.js";
import { keep, kept, serverTime } from "./kept.js";

const RETRY_SECONDS = 2;
const PATIENCE = { timeout: 8 };

export const link = { isUp: true, refused: new Map(), onChange: () => {} };
let isSending = false;

export const isCall = (entry) => entry.route === "disputes" || entry.event?.type === "incident";
const ofPlay = (queue) => queue.filter((entry) => !isCall(entry));

/** `route` is "entries", "undo", "confirmations" or "disputes". `seen` is the pad's version. */
export function post(
  { route = "entries", words, event, ...body },
  seen = kept().pad.report.version,
) {
  const { queue, base } = kept();
  const stamped = event && { ...event, at: new Date(serverTime()).toISOString() };
  const entry = { key: newKey(), route, words, event: stamped, body };
  const follows = ofPlay(queue).length > 0 || isCall(entry);
  keep({ queue: [...queue, entry], base: follows ? base : Math.max(base, seen) });
  send();
}

export function discard(entries) {
  const keys = entries.map((entry) => entry.key);
  keep({ queue: kept().queue.filter((entry) => !keys.includes(entry.key)) });
  send();
}

/** The recorder has seen the match at `version`, and says that the queue comes after it. */
export function resend(version) {
  keep({ base: version });
  link.refused.clear();
  send();
}

export const firstRefused = () => kept().queue.find((entry) => link.refused.has(entry.key));

/** A call for the referee does not wait behind a refused entry. */
function nextToSend() {
  const { queue } = kept();
  const isHeldUp = ofPlay(queue).some((entry) => link.refused.has(entry.key));
  return queue.find((entry) => !link.refused.has(entry.key) && (!isHeldUp || isCall(entry)));
}

async function fetchPad() {
  const pad = await api.get(`${MATCH}/pad`, {}, PATIENCE);
  link.isUp = true;
  const known = kept().pad;
  if (known && known.now > pad.now && known.report.version > pad.report.version) return {};
  return { pad, skew: Date.parse(pad.now) - Date.now() };
}

async function deliver(entry) {
  const { key, route, event } = entry;
  keep({ queue: kept().queue.map((each) => (each.key === key ? { ...each, tried: true } : each)) });
  const { base } = kept();
  const body = {
    ...entry.body,
    event,
    expected_version: route === "disputes" ? undefined : base || 1,
  };
  let answer;
  try {
    answer = await api.post(`${MATCH}/${route}`, body, { key, ...PATIENCE });
  } catch (problem) {
    if (problem.isTemporary) throw problem;
    await refresh().catch((second) => second.isTemporary && Promise.reject(second));
    return link.refused.set(key, problem);
  }
  // The entry leaves the queue only together with a pad that shows it.
  const news = await fetchPad();
  const { queue } = kept();
  if (!queue.some((each) => each.key === key)) return keep(news);
  const sawAll = !isCall(entry) || answer.step === base + 1;
  keep({
    ...news,
    queue: queue.filter((each) => each.key !== key),
    base: sawAll ? answer.version : kept().base,
    own: answer.version,
  });
}

async function send() {
  link.onChange();
  if (isSending) return;
  isSending = true;
  try {
    for (let entry; (entry = nextToSend()); link.onChange()) await deliver(entry);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    link.isUp = false;
    link.onChange();
  } finally {
    isSending = false;
  }
}

async function refresh() {
  keep(await fetchPad());
  link.onChange();
}

/** Sends what is queued, and follows what other phones and the referee add. */
export function connect() {
  const onConnection = (isUp) => {
    if (isUp === link.isUp) return;
    link.isUp = isUp;
    link.onChange();
  };
  // Asking from step 1 again would fetch the whole match, so a new phone starts with the pad.
  const start = () =>
    refresh().then(
      () => follow(`${MATCH}/events`, kept().pad.report.version, refresh, onConnection),
      (problem) => {
        onConnection(false);
        if (!problem.isTemporary) return showProblem(problem);
        setTimeout(start, 1000 * RETRY_SECONDS);
      },
    );
  start();
  send();
  setInterval(() => nextToSend() && send(), 1000 * RETRY_SECONDS);
  addEventListener("online", () => refresh().then(send, () => onConnection(false)));
  addEventListener("offline", () => onConnection(false));
  addEventListener("storage", () => link.onChange());
}
