// One table's totals: typed in while it has none, and afterwards shown as they count.
import { api } from "../lib/api.js";
import { badge, h } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { signed, t } from "../lib/page.js";
import { action, hint } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { differ, isSame, sum } from "../lib/values.js";
import { counted } from "../lib/words.js";
import { columnName, occupantsOf } from "../tournament/columns.js";
import { statusBadge, tableName, WIND_MARKS } from "../tournament/words.js";
import { figureCell, markEmptySeat, sumBadge, totalsIn } from "./cells.js";
import { totalsDraft } from "./drafts.js";
import {
  correctionLink,
  inARow,
  keepTotals,
  overtakenTotals,
  restoreTotals,
} from "./locked_totals.js";

const handsWords = ({ hands, of_hands: figures }) =>
  t(
    `The record's ${counted(hands, "hand")}: ${inARow(figures)}.`,
    `已记录的 ${hands} 局合计：${inARow(figures)}。`,
  );

const RULED = t(
  "Later rulings on hands have changed the sheet's totals.",
  "之后对各局的裁定改变了表上总分。",
);

function openWords(totals, typed) {
  if (totals.hands === 0) return [];
  return [
    handsWords(totals),
    differ(typed, totals.of_hands)
      ? t(
          "These totals differ. Once saved they count, and the table is flagged for a referee.",
          "录入的总分与此不符。保存后按录入的总分计，本桌将标记为有问题，交裁判处理。",
        )
      : t("That counts until totals are saved.", "保存总分之前按此计分。"),
  ];
}

function lockedWords(totals) {
  const { counted: figures, written } = totals;
  const others = [
    differ(written, figures) &&
      t(`The sheet's totals: ${inARow(written)}.`, `表上总分：${inARow(written)}。`),
    totals.hands > 0 && differ(totals.of_hands, figures) && handsWords(totals),
  ].filter(Boolean);
  return [
    totals.is_adopted && t("A referee has set these totals.", "总分已由裁判裁定。"),
    others.length > 0 && t("The figures above count.", "按上面的数字计分。"),
    ...others,
    differ(written, figures) && totals.has_ruled_hands && !totals.is_adopted && RULED,
  ];
}

/** `first` is the table's sheet, and `reload()` reads the round's again. */
export function totalsRow(number, first, reload, name = tableName(first.table)) {
  const { match } = first;
  const kept = totalsDraft(match);
  const inputs = first.columns.map((_, column) => figureCell("", column));
  const headings = first.columns.map(() => h("span"));
  const [state, notes] = [h("div.row.state", { role: "status" }), h("div.notes.stack.tight")];
  let [sheet, tableStatus, isSaving] = [first, "missing", false];
  /** @type {any} */
  let saved = null; // what this row stored, and the version at which that can be undone

  /** Null unless all four are whole numbers. */
  function typedTotals() {
    const figures = totalsIn(inputs);
    return figures.every(Number.isInteger) ? figures : null;
  }

  async function save() {
    if (isSaving) return;
    isSaving = true;
    try {
      const [totals, typed] = [totalsIn(inputs).map(Number), kept.read()];
      const { version } = await api.post(`/matches/${match}/paper`, { totals });
      saved = { version, typed };
      await reload();
    } finally {
      isSaving = false;
    }
  }

  async function undo() {
    await api.post(`/matches/${match}/undo`, { expected_version: saved.version });
    kept.write(saved.typed);
    await reload();
    inputs[0].focus();
  }

  /** Totals that do not sum to 0, or that overrule a whole record, take a press of the button. */
  const isPlain = (figures) =>
    sum(figures) === 0 && (!sheet.ended || isSame(figures, sheet.totals.of_hands));

  function openState() {
    const [typed, isBegun] = [typedTotals(), kept.read() !== null];
    // Enter passes over a table that has finished without a sheet, until somebody types there.
    inputs.forEach((input) => input.classList.toggle("rare", sheet.ended && !isBegun));
    if (!isBegun) return tableStatus !== "missing" && statusBadge(tableStatus);
    const words = typed && !isPlain(typed) ? t("Save as written", "照原样保存") : t("Save", "保存");
    return [
      sumBadge(totalsIn(inputs)),
      badge(t("Not saved", "未保存"), "warn"),
      typed && action(words, save, ".small"),
    ];
  }

  function lockedState() {
    return [
      statusBadge(tableStatus),
      h("a.small", { href: `#sheet/${number}/${sheet.table}` }, t("Hands", "逐局")),
      saved?.version === sheet.version && action(t("Undo", "撤回"), undo, ".small.quiet"),
      tableStatus !== "void" && correctionLink(match),
    ];
  }

  function draw() {
    const { totals } = sheet;
    const overtaken = overtakenTotals(match, totals, draw);
    const words = totals.is_open ? openWords(totals, typedTotals()) : lockedWords(totals);
    const said = tableStatus === "void" ? "" : words.filter(Boolean).join(t(" ", ""));
    refill(state, totals.is_open ? openState() : lockedState());
    refill(notes, said !== "" && hint(said), overtaken);
  }

  function onleave(event) {
    const typed = typedTotals();
    if (typed && isPlain(typed)) save().catch(showProblem);
    else if (kept.read() !== null) event.preventDefault();
  }

  function oninput() {
    keepTotals(match, inputs);
    draw();
  }

  function update(latest, status) {
    [sheet, tableStatus] = [latest, status];
    const { totals, columns } = sheet;
    if (totals.is_open && inputs[0].disabled) {
      if (saved) kept.write(saved.typed); // the answer to its undo may have been lost
      saved = null;
      restoreTotals(match, inputs);
    }
    columns.forEach((column, at) => {
      const input = inputs[at];
      refill(
        headings[at],
        h("span.wind", WIND_MARKS[column.seat]),
        columnName(column),
        occupantsOf(column),
      );
      input.setAttribute("aria-label", `${name} ${columnName(column)}`);
      markEmptySeat(input, column.empty_from === 1);
      input.disabled = !totals.is_open;
      input.placeholder = totals.hands > 0 ? signed(totals.of_hands[at]) : "";
      if (input.disabled) input.value = signed(totals.counted[at]);
    });
    draw();
  }

  restoreTotals(match, inputs);
  const element = h(
    "div.totals",
    { "data-row": true, role: "group", "aria-label": name, oninput, onleave },
    h("b", name),
    inputs.map((input, at) => h("label.field", headings[at], input)),
    state,
    notes,
  );
  const isUnsaved = () => sheet.totals.is_open && !isSaving && kept.read() !== null;
  return { element, update, isUnsaved };
}
