// Tables of figures, with a column for each player.
import { h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { EMPTY_SEAT, INVALID_WIN, isInvalidWin } from "../lib/words.js";
import { SEATS } from "./fields.js";

/** `notes` stand under the figures, in the same order. */
export function figureRow(label, figures, attributes = {}, notes = []) {
  const cell = (figure, at) => h("td.number", figure !== null && points(figure), notes[at]);
  const cells = figures.map(cell);
  return h("tr", attributes, h("th", { scope: "row" }, label), cells);
}

export function figureTable(names, rows, totals) {
  const heads = names.map((name) =>
    h("th.number", { scope: "col", title: name }, name || EMPTY_SEAT),
  );
  const head = h("thead", h("tr", h("td"), heads));
  return h("table.compact.figures", head, h("tbody", rows), totals && h("tfoot", totals));
}

export function outcomeName(result) {
  if (result.voided) return t("void", "作废");
  if (result.outcome === "exhausted") return t("exhausted", "流局");
  if (result.name) return `${result.name} ×${result.multiplier}`;
  if (result.outcome === "win") return t("win", "胡牌");
  if (isInvalidWin(result)) return INVALID_WIN;
  return result.claimed ? t("scores only", "仅记分数") : t("unfinished", "未结束");
}

/** A hand's figures are by seat. `seated` says which of the report's players sat in each. */
export const byPlayer = (figures, seated = SEATS) =>
  figures.map((_, player) => figures[seated.indexOf(player)]);
