// Tables of figures, with a column for each player.
import { badge, h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { handName } from "../lib/words.js";

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export function figureRow(label, figures, attributes = {}) {
  const cells = figures.map((figure) => h("td.number", points(figure)));
  return h("tr", attributes, h("th", { scope: "row" }, label), cells);
}

export function figureTable(names, rows, totals) {
  const heads = names.map((name) => h("th.number", { scope: "col", title: name }, name));
  const head = h("thead", h("tr", h("td"), heads));
  return h("table.compact.figures", head, h("tbody", rows), totals && h("tfoot", totals));
}

export function outcomeName(result) {
  if (result.voided) return t("void", "作废");
  if (result.outcome === "exhausted") return t("exhausted", "流局");
  if (result.name) return `${result.name} ×${result.multiplier}`;
  return result.outcome === "win" ? t("win", "胡牌") : t("unfinished", "未结束");
}

/** `seating[hand]` moves a hand's figures under the players who sat in its seats. */
export function scoreSheet(report, { hands = report.hands, seating, href }) {
  const open = report.findings.filter((finding) => finding.settled_by === null);
  const row = (result) => {
    const isFlagged = open.some((finding) => finding.hand === result.hand);
    const label = [
      h("a", { href: href(result.hand) }, handName(result.hand)),
      isFlagged && [" ", badge(t("Flag", "待裁定"), "warn")],
      h("div.muted.small", outcomeName(result)),
    ];
    return figureRow(label, byPlayer(result.official, seating[result.hand]));
  };
  const penalty = (ruling) =>
    figureRow(
      t("Penalty", "罚分"),
      report.players.map((_, seat) => (seat === ruling.seat ? -ruling.points : 0)),
    );
  const penalties = report.rulings.filter((each) => each.points && each.revoked_by === null);
  const totals = figureRow(t("Total", "合计"), report.official_totals);
  return figureTable(report.players, [hands.map(row), penalties.map(penalty)], totals);
}

export const byPlayer = (figures, seated = [0, 1, 2, 3]) =>
  figures.map((_, player) => figures[seated.indexOf(player)]);
