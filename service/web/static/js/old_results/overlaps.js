// A ledger's rows that may be the same play as matches recorded later, and which of them counts.
import { api } from "../lib/api.js";
import { badge, h, points } from "../lib/dom.js";
import { day, t } from "../lib/page.js";
import { action, dataTable, hint } from "../lib/parts.js";

const countsNowhere = ({ status, recorded }) =>
  status === "set_aside" && recorded.every((score) => score === null);

function standing(row) {
  const { status, scores, recorded } = row;
  if (countsNowhere(row))
    return badge(t("Not counted, and its matches are gone", "未计入，对局也已作废"), "warn");
  if (status === "set_aside") return badge(t("Only the matches count", "只计对局"));
  return [
    badge(t("May be counted twice", "可能重复计入"), "warn"),
    scores.every((score, at) => score === (recorded[at] ?? 0)) &&
      badge(t("The scores agree", "得分一致")),
  ];
}

function rowView(row, refresh) {
  const choice = (words, count) =>
    action(words, () => api.put(`/ledger-rows/${row.id}`, { count }).then(refresh), ".small");
  const recorded = (at) => (row.recorded[at] === null ? "–" : points(row.recorded[at]));
  return h(
    "li.stack.tight",
    h("div.row", h("b", day(row.date)), standing(row)),
    dataTable(
      day(row.date),
      [
        [t("Name", "姓名"), ({ name }) => name],
        [t("Ledger", "旧账"), ({ at }) => points(row.scores[at]), "number"],
        [t("That day's matches", "当天对局合计"), ({ at }) => recorded(at), "number"],
      ],
      row.players.map((name, at) => ({ name, at })),
    ),
    h(
      "div.row",
      row.status === "doubtful"
        ? [
            choice(t("The same play: count the matches", "是同一批，只计对局"), "matches"),
            choice(t("Other play: count both", "不是同一批，都计入"), "both"),
          ]
        : choice(t("Count this row again", "恢复计入这条旧账"), "both"),
    ),
  );
}

export function overlapsParts(rows, refresh) {
  const isDoubtful = (row) => row.status === "doubtful";
  const needsALook = (row) => isDoubtful(row) || countsNowhere(row);
  const [open, settled] = [true, false].map((is) =>
    rows.filter((row) => needsALook(row) === is).map((row) => rowView(row, refresh)),
  );
  const aside = t(`Rows set aside: ${settled.length}`, `不再计入的旧账 ${settled.length} 条`);
  return [
    h("h2", t("Days with both a ledger and matches", "既有旧账又有对局的日子")),
    rows.some(isDoubtful) &&
      hint(
        t(
          "These players' matches were recorded after the ledger was imported. Both count for now, as provisional. To count the ledger alone, void the matches.",
          "导入旧账之后，又记录了这些选手当天的对局。目前两边都计入，成绩为暂定。如果只想计旧账，请作废那些对局。",
        ),
      ),
    open.length > 0 && h("ul.plain.old-list", open),
    settled.length > 0 && h("details", h("summary", aside), h("ul.plain.old-list", settled)),
  ];
}
