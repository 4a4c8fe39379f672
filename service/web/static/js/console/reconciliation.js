// Shows that the scores sum to zero, apart from what is listed.
import { h, points } from "../lib/dom.js";
import { signed, t } from "../lib/page.js";
import { card, dataTable, notice } from "../lib/parts.js";
import { BYE, gameNumber, NAME, POINTS, rounded, SCORE } from "../tournament/words.js";
import { nameOf, tournament } from "./state.js";

export const ADJUSTMENTS = {
  match_penalty: t("Penalty in a match", "对局内罚分"),
  penalty: t("Penalty", "赛事处罚"),
  bye: BYE,
};

export function reconciliationCard({ reconciliation }) {
  const { balanced, total, unexplained, adjustments, imbalances } = reconciliation;
  const isNight = tournament.rounds[0].night;
  const imbalance = ({ round, table, match, score }) =>
    notice(
      "bad",
      h(
        "a",
        { href: `/matches/${match}` },
        isNight
          ? gameNumber(table)
          : t(`Round ${round}, table ${table}`, `第 ${round} 轮第 ${table} 桌`),
      ),
      t(` sums to ${signed(score)}.`, `合计为 ${signed(score)}。`),
    );
  const [all, rest] = [signed(total), signed(unexplained)];
  const title = t("Reconciliation", "对账");
  return card(
    title,
    balanced
      ? notice(
          "good",
          t(
            `Balanced. The scores sum to ${all}, with nothing unexplained.`,
            `账目已平：全部得分合计 ${all}，没有不明差额。`,
          ),
        )
      : notice(
          "bad",
          t(
            `The scores sum to ${all}, of which ${rest} is unexplained.`,
            `全部得分合计 ${all}，其中 ${rest} 无法解释。`,
          ),
        ),
    imbalances.map(imbalance),
    adjustments.length > 0 &&
      dataTable(
        title,
        [
          !isNight && [t("Round", "轮次"), (row) => row.round || "–", "slim"],
          [NAME, (row) => [nameOf(row.player), h("span.under.muted", ADJUSTMENTS[row.kind])]],
          [POINTS, (row) => rounded(row.points), "number"],
          [SCORE, (row) => points(row.score), "number"],
        ],
        adjustments,
      ),
  );
}
