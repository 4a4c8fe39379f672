// A match's score sheet, as the recorder, the desk and the viewer show it.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { differ, sum } from "../lib/values.js";
import { COMPUTED, handName, provisionalBadge, substitutionWords, WRITTEN } from "../lib/words.js";
import { SEATS } from "./fields.js";
import { byPlayer, computedTotals, figureRow, figureTable, outcomeName } from "./figures.js";
import { isInPlay, isOpen, replayAt } from "./match.js";

const aside = (label, figures) => figureRow(label, figures, { class: "aside" });

function handRows(report, result, seated, href, isProvisional) {
  const { hand, official, payments, claimed, evidence, voided } = result;
  const outcome = isInPlay(report, hand) ? t("in play", "进行中") : outcomeName(result);
  const link = {
    href: href({ hand }),
    "data-hand": hand,
    "aria-label": `${handName(hand)} ${outcome}`,
  };
  const label = [
    h("a.to-hand", link, h("b", hand), h("span", outcome)),
    isProvisional && provisionalBadge(),
  ];
  return [
    figureRow(label, byPlayer(official, seated), { "data-row": hand }),
    !voided && differ(claimed, official) && aside(WRITTEN, byPlayer(claimed, seated)),
    !voided &&
      evidence !== "score" &&
      differ(payments, official) &&
      aside(COMPUTED, byPlayer(payments, seated)),
  ];
}

function totalRows(report, seating, penalties) {
  const lost = (player) => sum(penalties.map(({ seat, points }) => (seat === player ? points : 0)));
  const computed = computedTotals(report, seating).map((total, player) => total - lost(player));
  const label = [t("Total", "合计"), " ", report.provisional && provisionalBadge()];
  return [
    figureRow(label, report.official_totals),
    report.hands.length > 0 &&
      differ(computed, report.official_totals) &&
      aside(COMPUTED, computed),
  ];
}

const penaltyRow = ({ seat, points }) =>
  figureRow(
    t("Penalty", "罚分"),
    SEATS.map((player) => (player === seat ? -points : null)),
  );

/** `seating[n]` is who sat where in hand n, and `href({hand})` is where a hand's link leads. */
export function scoreSheet(report, { seating, hands = report.hands, href = replayAt }) {
  const penalties = report.rulings.filter(
    (each) => each.kind === "penalty" && each.revoked_by === null,
  );
  const matters = [...report.findings, ...report.disputes, ...report.incidents];
  const provisional = new Set(matters.filter(isOpen).map((matter) => matter.hand));
  const rows = hands.map((result) =>
    handRows(report, result, seating[result.hand], href, provisional.has(result.hand)),
  );
  return [
    figureTable(
      report.players,
      [rows, penalties.map(penaltyRow)],
      totalRows(report, seating, penalties),
    ),
    substitutionWords(report).map((words) => hint(words)),
  ];
}
