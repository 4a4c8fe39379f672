// A round's totals, typed table after table, so that the next round need not wait for the hands.
import { api } from "../lib/api.js";
import { $, fill, h, icon } from "../lib/dom.js";
import { showProblem, toast } from "../lib/feedback.js";
import { signed, t } from "../lib/page.js";
import { action, hint } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { sum } from "../lib/values.js";
import { roundName, statusBadge, tableName, WIND_MARKS } from "../tournament/words.js";
import { figureCell, figureIn, moveByKeys, sumBadge } from "./cells.js";
import { nameOf, refresh, tournament } from "./state.js";

export const backTo = (round) =>
  h("a.button.small", { href: `#rounds/${round.round}` }, icon("previous"), roundName(round));

export const notOpened = () => ({
  element: h("p.empty", t("That round or table has not opened.", "这一轮或这一桌尚未开始。")),
});

function totalsRow(number, first) {
  let table = first;
  let isSaving = false;
  let savedAt = null; // the match's version after this row's entry, which can be undone
  const name = tableName(table.table);
  const inputs = table.players.map((id, seat) => figureCell(`${name} ${nameOf(id)}`, seat));
  const state = h("div.row.state", { role: "status" });
  const isComplete = () => inputs.map(figureIn).every(Number.isInteger);

  async function save() {
    if (isSaving) return;
    isSaving = true;
    try {
      const totals = inputs.map(figureIn);
      savedAt = (await api.post(`/matches/${table.match}/paper`, { totals })).version;
      await refresh();
    } finally {
      isSaving = false;
    }
  }

  async function undo() {
    await api.post(`/matches/${table.match}/undo`, { expected_version: savedAt });
    savedAt = null;
    await refresh();
    inputs[0].focus();
  }

  function draw() {
    if (table.status !== "missing") {
      const hands = h("a.small", { href: `#sheet/${number}/${table.table}` }, t("Hands", "逐局"));
      const canUndo = savedAt && table.hands === 0;
      return refill(
        state,
        statusBadge(table.status),
        hands,
        canUndo && action(t("Undo", "撤回"), undo, ".small.quiet"),
      );
    }
    const figures = inputs.map(figureIn);
    const words = sum(figures) ? t("Save as written", "照原样保存") : t("Save", "保存");
    return refill(state, sumBadge(figures), isComplete() && action(words, save, ".small"));
  }

  function onleave(event) {
    const figures = inputs.map(figureIn);
    if (isComplete() && sum(figures) === 0) save().catch(showProblem);
    else if (figures.some((figure) => figure !== null)) event.preventDefault();
  }

  const seat = (input, at) =>
    h("label.field", h("span", h("span.wind", WIND_MARKS[at]), nameOf(table.players[at])), input);
  const element = h(
    "div.totals",
    { "data-row": true, role: "group", "aria-label": name },
    h("b", name),
    inputs.map(seat),
    state,
  );
  element.addEventListener("input", draw);
  element.addEventListener("leave", onleave);

  function update(latest) {
    table = latest;
    inputs.forEach((input, at) => {
      input.disabled = table.status !== "missing";
      if (input.disabled) input.value = signed(table.totals[at]);
    });
    draw();
  }
  const isUnsaved = () =>
    table.status === "missing" && !isSaving && inputs.some((input) => input.value.trim());
  return { element, update, isUnsaved };
}

export function totalsSection(number) {
  const round = tournament.rounds[number - 1];
  if (!round?.tables[0]?.match) return notOpened();
  const rows = new Map(round.tables.map((table) => [table.match, totalsRow(number, table)]));
  const onclick = (event) => {
    const unsaved = [...rows.values()].find((row) => row.isUnsaved());
    if (!unsaved) return;
    event.preventDefault();
    $("input", unsaved.element).focus();
    toast(
      t("This table is not saved. Save it, or clear it.", "这一桌尚未保存，请保存或清空。"),
      "bad",
    );
  };
  const done = h("a.button.primary", { href: `#rounds/${number}`, onclick }, t("Done", "完成"));
  const grid = h(
    "div.cells",
    [...rows.values()].map((row) => row.element),
  );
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
  let isFirst = true;

  function update() {
    const { tables } = tournament.rounds[number - 1];
    if (!rows.has(tables[0]?.match)) {
      fill(element, notOpened().element); // the opening was taken back
      return;
    }
    tables.forEach((table) => rows.get(table.match).update(table));
    if (isFirst) $("input:enabled", grid)?.focus();
    isFirst = false;
  }
  return { element, update };
}
