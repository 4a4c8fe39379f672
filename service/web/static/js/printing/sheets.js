// A blank score sheet, with its columns in the order of the grid that it is typed into.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { columnName, isEmptyIn, occupantsOf } from "../tournament/columns.js";
import { WINDS } from "../tournament/words.js";

const HANDS_UNTIL_THE_BELL = 16;
const LEADING = t(
  ["Hand", "Dealer", "Winner", "Pattern", "Liability"],
  ["局", "庄家", "胡家", "牌型", "承包"],
);

const blanks = (count) => Array.from({ length: count }, () => h("td"));

export function blankSheet({ title, name, rules, columns, hands }) {
  const figures = (hand) => columns.map((column) => h("td", isEmptyIn(column, hand) && "—"));
  const row = (_, at) => h("tr", h("th", at + 1), blanks(4), figures(at + 1), blanks(1));
  const player = (column) =>
    h("th", h("span", WINDS[column.seat]), h("b", columnName(column)), occupantsOf(column));
  const foot = (words) => h("tr", h("th", { colspan: 5 }, words), figures(1), blanks(1));
  return h(
    "article.paper.blank-sheet",
    { "aria-label": name },
    h("header", h("div.grow", h("b", title), h("p.small", rules)), h("h2", name)),
    h(
      "table",
      h(
        "thead",
        h(
          "tr",
          LEADING.map((words) => h("th", words)),
          columns.map(player),
          h("th", t("Incident", "违规")),
        ),
      ),
      h(
        "tbody",
        Array.from({ length: hands ?? HANDS_UNTIL_THE_BELL }, row),
        foot(t("Total", "合计")),
        foot(t("Signed", "签名")),
      ),
    ),
    h(
      "p.small",
      t(
        "Each row's scores sum to 0. Under Liability write who pays. " +
          "Keep penalties out of the scores, and call the referee for any incident.",
        "每局各家得分合计应为 0。承包栏写付分的人。罚分不要算进得分；遇到违规请叫裁判。",
      ),
    ),
  );
}
