// The match that this page is about.
import { withQuery } from "../lib/api.js";
import { page } from "../lib/page.js";
import { isInvalidWin } from "../lib/words.js";

/** Its path, which is the same in the API and among the pages. */
export const MATCH = `/matches/${page.match_id}`;

/** A step's address as the API writes it: "90", or "95.2" for a move that a ruling put in. */
export const stepLabel = ({ step, index }) => (Number(index) ? `${step}.${index}` : String(step));

export const replayAt = ({ hand, step, index }) =>
  withQuery(MATCH, { hand, step: step && stepLabel({ step, index }) });

/** Whether a finding, call or dispute still awaits a ruling. */
export const isOpen = (matter) => matter.settled_by === null;

export function isInPlay(report, hand) {
  const result = report.hands[hand - 1];
  const hasEnding = result.claimed || result.voided || isInvalidWin(result);
  const isLatest = !report.ended && hand === report.hands.length;
  return isLatest && result.outcome === "unfinished" && !hasEnding;
}
