// What a ruling would do to every hand and total.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { isSame } from "../lib/values.js";
import { handName } from "../lib/words.js";
import { byPlayer, figureRow, figureTable, outcomeName } from "../table/figures.js";
import { desk, seated } from "./file.js";

/** @param {any[]} notes */
function pair(label, before, after, notes = []) {
  const [was, becomes] = notes;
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
  const isFixed = desk.file.report.adopted_totals_by !== null && effect.hands.length > 0;
  const staysFixed = isFixed && isSame(effect.official_totals_before, effect.official_totals);
  return [
    figureTable(desk.file.report.players, effect.hands.map(handRows), totals),
    h(
      "ul.plain.small.changes",
      effect.changes.map((change) => h("li", change)),
    ),
    staysFixed &&
      hint(
        t(
          "An earlier ruling stated the totals, so they stay.",
          "总分已由先前的裁定指定，不随之变化。",
        ),
      ),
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
