// What a ruling would do to every hand and total.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { isSame } from "../lib/values.js";
import { handName } from "../lib/words.js";
import { byPlayer, figureRow, figureTable, outcomeName } from "../table/figures.js";
import { desk, seated } from "./file.js";

function pair(label, before, after, [was, becomes] = []) {
  const note = (words) => words && h("div.muted.small", words);
  const isUnchanged = isSame(before, after) && was === becomes;
  return [
    before &&
      !isUnchanged &&
      figureRow([label, t(" was", " 原"), note(was)], before, { class: "was" }),
    after && figureRow([label, !isUnchanged && t(" now", " 现"), note(becomes)], after),
  ];
}

function handRows({ hand, before, after }) {
  const [old, next] = [before, after].map((each) => each && byPlayer(each.official, seated(hand)));
  const outcomes = [before, after].map((each) => each && outcomeName(each));
  if (!after) outcomes[0] = t("taken out", "删去");
  return pair(handName(hand), old, next, outcomes);
}

export function effectView(effect) {
  const totals = pair(t("Total", "总分"), effect.official_totals_before, effect.official_totals);
  const finding = (tone, label) => (each) =>
    h("p.notice.small", { class: tone }, h("b", label), each.message);
  const isIdle =
    !effect.hands.length && isSame(effect.official_totals_before, effect.official_totals);
  return [
    figureTable(desk.file.report.players, effect.hands.map(handRows), totals),
    isIdle && hint(t("No figure changes.", "分数没有变化。")),
    effect.raised.map(finding("warn", t("New flag: ", "新增问题："))),
    effect.cleared.length > 0 &&
      h(
        "details.small",
        h(
          "summary",
          t(`Flags settled: ${effect.cleared.length}`, `了结 ${effect.cleared.length} 个问题`),
        ),
        effect.cleared.map((each) => h("p.muted", each.message)),
      ),
    hint(
      effect.provisional
        ? t("Something in this match will still await a ruling.", "此后本场仍有事项待裁定。")
        : t("Nothing in this match will be left open.", "此后本场没有待处理的事项。"),
    ),
  ];
}
