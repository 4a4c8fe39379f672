// A round's totals, typed table after table, so that the next round need not wait for the hands.
import { api } from "../lib/api.js";
import { $, fill, h, icon } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { roundName } from "../tournament/words.js";
import { moveByKeys } from "./cells.js";
import { AT, refresh, tournament } from "./state.js";
import { totalsRow } from "./totals_row.js";

export const backTo = (round) =>
  h("a.button.small", { href: `#rounds/${round.round}` }, icon("previous"), roundName(round));

export const notOpened = () => ({
  element: h("p.empty", t("That round or table has not opened.", "这一轮或这一桌尚未开始。")),
});

export function totalsSection(number) {
  const round = tournament.rounds[number - 1];
  const firstMatch = round?.tables[0]?.match;
  if (!firstMatch) return notOpened();
  let rows = [];
  let turn = 0;
  let reading;

  const onclick = (event) => {
    const unsaved = rows.find((row) => row.isUnsaved());
    if (!unsaved) return;
    event.preventDefault();
    $("input", unsaved.element).focus();
    toast(
      t("This table is not saved. Save it, or clear it.", "这一桌尚未保存，请保存或清空。"),
      "bad",
    );
  };
  const done = h("a.button.primary", { href: `#rounds/${number}`, onclick }, t("Done", "完成"));
  const grid = h("div.cells");
  moveByKeys(grid, () => done);
  const element = h(
    "section.card.stack",
    h("div.row", backTo(round), h("h2", t("Type in totals", "录入各桌总分"))),
    hint(
      t(
        "Enter moves on, and saves a table whose four totals sum to 0. Leave penalties out.",
        "按回车跳到下一格；一桌四家合计为 0 时，回车即保存。总分不含罚分。",
      ),
    ),
    grid,
    h("div.row.end", done),
  );

  async function reload() {
    await refresh();
    await reading;
  }

  async function read() {
    const [own, tables] = [(turn += 1), tournament.rounds[number - 1]?.tables];
    if (tables?.[0]?.match !== firstMatch) {
      fill(element, notOpened().element); // the opening was taken back
      return;
    }
    const sheets = (await api.get(`${AT}/rounds/${number}/sheets`)).tables;
    if (own !== turn) return;
    const isFirst = rows.length === 0;
    if (isFirst) {
      rows = sheets.map((sheet) => totalsRow(number, sheet, reload));
      fill(
        grid,
        rows.map((row) => row.element),
      );
    }
    rows.forEach((row, at) => row.update(sheets[at], tables[at].status));
    if (isFirst) $("input:enabled:not(.rare):not(.empty-seat)", grid)?.focus();
  }

  return { element, update: () => (reading = read()) };
}
