// The foot of the grid for one paper sheet: the hands' sum, the sheet's totals, and what counts.
import { badge, fill, h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { differ, isSame } from "../lib/values.js";
import { columnName } from "../tournament/columns.js";
import { figureCell, markEmptySeat, sumBadge, totalsIn } from "./cells.js";
import { correctionLink, keepTotals, restoreTotals } from "./locked_totals.js";

const TOTAL = t("Sheet's total", "表上总分");

function footRow(label, cells, state, attributes = {}) {
  return h(
    "tr",
    attributes,
    h("th", { scope: "row", colspan: 5 }, label),
    cells.map((each) => h("td.number", each)),
    h("td.reading", { colspan: 2 }, state),
  );
}

export function sheetFoot(match, { columns, totals: stored, report }) {
  const inputs = stored.is_open
    ? columns.map((column, at) => figureCell(`${TOTAL} ${columnName(column)}`, at))
    : [];
  inputs.forEach((input, at) => markEmptySeat(input, columns[at].empty_from === 1));
  const [sums, counting] = [columns.map(() => h("span")), columns.map(() => h("span"))];
  const [agreement, balance, condition] = [h("span"), h("span"), h("span")];
  const correction = !stored.is_open && !report.voided && correctionLink(match);
  const countingRow = footRow(t("What counts", "计入成绩"), counting, [
    condition,
    " ",
    !stored.written && correction,
  ]);
  const typing = { "data-row": true, class: "typed", oninput: () => keepTotals(match, inputs) };
  const element = h(
    "tfoot",
    footRow(t("Sum of the hands", "各局合计"), sums, agreement),
    stored.is_open && footRow(TOTAL, inputs, balance, typing),
    stored.written &&
      footRow(TOTAL, stored.written.map(points), [sumBadge(stored.written), " ", correction]),
    countingRow,
  );

  /** Each is null while it is blank, and NaN if it is not a whole number. */
  function read() {
    const figures = totalsIn(inputs);
    fill(balance, sumBadge(figures));
    return figures;
  }

  /** `totals` are the match's once what is typed has been saved. */
  function show(totals) {
    const { written, counted, of_hands: added } = totals;
    sums.forEach((cell, at) => fill(cell, points(added[at])));
    counting.forEach((cell, at) => fill(cell, h("b", points(counted[at]))));
    fill(
      agreement,
      written &&
        totals.hands > 0 &&
        (isSame(written, added)
          ? badge(t("Matches the total", "与总分一致"), "good")
          : badge(t("Differs from the total", "与总分不符"), "warn")),
    );
    fill(
      condition,
      totals.is_adopted
        ? badge(t("Set by a referee", "已由裁判裁定"), "warn")
        : !isSame(totals, stored) && badge(t("Once saved", "保存后")),
    );
    countingRow.hidden = !(totals.is_adopted || differ(written, counted) || differ(added, counted));
  }

  restoreTotals(match, inputs);
  return { element, read, show };
}
