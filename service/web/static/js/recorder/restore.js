// After a restore from a backup: what the record has lost of all that this phone knew.
import { isCall, withoutCalls } from "./entries.js";
import { keep, keepSent, kept, sent } from "./kept.js";

/** An undo is of no use if its entry is gone too, and that entry is not to come back. */
function withoutUndone(entries, version) {
  const isIdle = ({ route, body }) => route === "undo" && !(body.steps?.[0] <= version);
  const undos = entries.filter(isIdle);
  const isUndone = ({ key, steps }) =>
    undos.some(({ undoes, body }) => undoes === key || steps?.includes(body.steps?.[0]));
  return entries.filter((entry) => !isIdle(entry) && !isUndone(entry));
}

/** Holds this phone's missing entries, and the queue that followed them. */
export function holdWhatIsMissing(pad) {
  const { pad: known, queue, held, lost } = kept();
  const [chain, own] = [new Set(pad.chain), sent()];
  const isKept = (entry) => chain.has(entry.hash);
  const shared = Math.max(1, ...[...known.entries, ...own].filter(isKept).map((e) => e.version));
  const missing = [...own.filter((entry) => !isKept(entry)), ...withoutCalls(queue), ...held];
  const again = withoutUndone(missing, shared)
    .filter(({ route }) => route !== "confirmations") // the players check the sheet afresh
    .map(({ key, route, words, event, body, hand }) => ({ key, route, words, event, body, hand }))
    .map((entry) => ({ ...entry, isMissing: true }));
  const isOwn = (entry) => own.some(({ hash }) => hash === entry.hash);
  const { version } = pad.report;
  keep({
    pad: { ...pad, chain: null },
    queue: queue.filter(isCall),
    held: again,
    heldAfter: shared,
    lost: [...lost, ...known.entries.filter((entry) => !isKept(entry) && !isOwn(entry))],
    base: version,
    compared: version,
    own: shared,
    recognised: shared,
  });
  keepSent(own.filter(isKept));
}
