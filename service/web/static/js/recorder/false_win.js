// A result that is a false win ends its hand in the record, though the table usually plays on.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { sorted, tileName } from "../lib/tiles.js";
import { last } from "../lib/values.js";
import { endedOnFalseWin, REFUSED_WINS } from "../lib/words.js";
import { decision } from "./stage.js";
import { sendCall } from "./thumb.js";

const ENDS_THE_HAND = t(
  "Recording it ends this hand with no winner. Do that only if nobody plays on.",
  "若仍然记录，本局即告结束，无人胡牌。只有本局不再继续时才这样记。",
);

function tilesShown({ hand, tile }) {
  const [held, drawn] = [sorted(hand).map(tileName).join(" "), tileName(tile)];
  return t(`Showed ${held}, and drew ${drawn}. `, `亮牌：${held}，摸到${drawn}。`);
}

/** The offer to call the referee instead, if the preview of a `result` has `raised` a false win. */
export function playOnOffer(event, raised = []) {
  const finding = event.type === "result" && raised.find(({ code }) => REFUSED_WINS.includes(code));
  if (!finding) return null;
  const note = event.hand && tilesShown(event) + (finding.why?.text ?? "");
  const call = () =>
    sendCall({ event: { type: "incident", kind: "false_win", seat: event.winner, note } });
  const words = t("Play on, and call the referee", "本局继续，呼叫裁判");
  return [decision(words, call, "primary"), hint(ENDS_THE_HAND)];
}

/** For a table that is asked who deals next. */
export function endedHandWarning({ report }, position) {
  if (!endedOnFalseWin(report) || last(report.hands).hand !== position.hand - 1) return null;
  const hand = position.hand - 1;
  const words = t(
    `Hand ${hand} has ended on a false win. If you are still playing it, undo that entry, or ask the referee to reopen the hand.`,
    `第 ${hand} 局已因诈和结束。如果这一局还在继续打，请撤回那条记录，或请裁判恢复该局。`,
  );
  return h("p.notice.warn", words);
}
