// The grid for one paper sheet. The server reads the words and scores them as they come.
import { api } from "../lib/api.js";
import { badge, fill, h, points } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { sum } from "../lib/values.js";
import { handName } from "../lib/words.js";
import { WIND_MARKS } from "../tournament/words.js";
import { figureCell, figureIn, moveByKeys, sumBadge } from "./cells.js";
import { INCIDENT, recordedRow, typedRow, WORDS } from "./sheet_rows.js";
import { tournament } from "./state.js";

const PAUSE_MS = 250;
const USUAL_HANDS = 8;
const TOTAL = t("Sheet's total", "表上总分");
const HELP = t(
  "Enter moves on. Name players by seat (E, S, W, N or 1 to 4) or by name. Write patterns as on " +
    "the sheet: baotou, kong + seven pairs, exhausted. What you leave blank is worked out.",
  "按回车跳到下一格。选手可写座位（东南西北或 1 至 4）或姓名；牌型照表填写，如：爆头、杠开、" +
    "豪华七对、流局。留空的庄家、胡家或得分由系统推算。",
);

function headings(names) {
  const all = [t("Hand", "局"), ...Object.values(WORDS)].map((words) => h("th", words));
  const seat = (name, at) => h("th.number", h("span.wind", WIND_MARKS[at]), name);
  return h(
    "thead",
    h("tr", all, names.map(seat), h("th", INCIDENT), h("th.reading", t("Check", "核对"))),
  );
}

function footRow(label, cells, state, attributes = {}) {
  return h(
    "tr",
    attributes,
    h("th", { scope: "row", colspan: 5 }, label),
    cells.map((each) => h("td.number", each)),
    h("td.reading", { colspan: 2 }, state),
  );
}

const remark = (tone, hand, words) => notice(tone, hand && h("b", `${handName(hand)} `), words);

export function sheetGrid(path, start, onSaved) {
  const { names, finished_hands: after, written_totals: written } = start;
  const recorded = start.report.hands.slice(0, after);
  const rows = [];
  const body = h(
    "tbody",
    recorded.map((hand) => recordedRow(hand, names)),
  );
  const totals = names.map((name, seat) => figureCell(`${TOTAL} ${name}`, seat));
  const [sums, agreement, balance] = [names.map(() => h("span")), h("span"), h("span")];
  const remarks = h("div.stack.tight", { "aria-live": "polite" });
  const asksTotals = start.takes_hands && !start.report.ended && !written;
  const draftKey = `draft ${path} ${after}`;
  let [timer, turn] = [null, 0];

  function addRow() {
    rows.push(typedRow(after + rows.length + 1, names));
    body.append(rows.at(-1).element);
  }

  /** What is typed, or null while a figure is not a whole number. */
  function paper() {
    const all = rows.map((row) => row.read());
    const typed = all.slice(0, rows.findLastIndex((row) => !row.isBlank()) + 1);
    const figures = totals.map(figureIn);
    fill(balance, sumBadge(written ?? figures));
    if ([...typed.flatMap((row) => row.scores), ...figures].some(Number.isNaN)) return null;
    return { after, rows: typed, totals: figures.includes(null) ? undefined : figures };
  }

  function show({ report, mistakes }, typedTotals) {
    const findings = report.findings.filter((finding) => finding.settled_by === null);
    for (const row of rows) {
      const own = ({ hand }) => hand === row.number;
      row.show(report.hands[row.number - 1], mistakes.filter(own), findings.filter(own));
    }
    const added = names.map((_, seat) =>
      sum(report.hands.map((hand) => (hand.claimed ?? hand.payments)[seat])),
    );
    sums.forEach((element, seat) => fill(element, points(added[seat])));
    const stated = report.hands.length > 0 && (written ?? typedTotals);
    fill(
      agreement,
      stated &&
        (String(stated) === String(added)
          ? badge(t("Matches the total", "与总分一致"), "good")
          : badge(t("Differs from the total", "与总分不符"), "warn")),
    );
    fill(
      remarks,
      mistakes.map(({ hand, cause }) => remark("bad", hand, cause)),
      findings.map(({ hand, message }) => remark("warn", hand, message)),
    );
  }

  async function check() {
    const [typed, own] = [paper(), (turn += 1)];
    if (!typed) return;
    const answer = await api.post(`${path}/preview`, typed).catch((problem) => problem);
    if (own !== turn) return;
    if (answer instanceof Error) fill(remarks, notice("bad", answer.message));
    else show(answer, typed.totals);
  }

  function oninput() {
    if (!tournament.setup.hands && !rows.at(-1).isBlank()) addRow();
    const values = (inputs) => inputs.map((input) => input.value);
    sessionStorage.setItem(
      draftKey,
      JSON.stringify([totals, ...rows.map((row) => row.inputs)].map(values)),
    );
    paper();
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MS);
  }

  async function save(ends) {
    const typed = paper();
    const hasSomeTotals = totals.some((input) => input.value.trim());
    if (!typed || (hasSomeTotals && !typed.totals)) {
      return toast(
        t("A figure is missing, or is not a whole number.", "有数字没填，或不是整数。"),
        "bad",
      );
    }
    if (!typed.rows.length && !typed.totals && !(ends && after)) {
      return toast(t("Nothing has been typed.", "还没有录入任何内容。"), "bad");
    }
    clearTimeout(timer);
    turn += 1;
    const saved = await api.post(path, { ...typed, ends }).catch(async (problem) => {
      await check();
      throw problem;
    });
    sessionStorage.removeItem(draftKey);
    return onSaved(saved);
  }

  const [savedTotals = [], ...draft] = JSON.parse(sessionStorage.getItem(draftKey)) ?? [];
  const due = Math.max((tournament.setup.hands ?? USUAL_HANDS) - after, draft.length, 1);
  while (start.takes_hands && rows.length < due) addRow();
  const restore = (inputs, values) => values.forEach((value, at) => (inputs[at].value = value));
  restore(totals, savedTotals);
  rows.forEach((row, at) => restore(row.inputs, draft[at] ?? []));

  const saving = asksTotals
    ? action(t("Save and finish the table", "保存并结束本桌"), () => save(true), ".primary")
    : action(t("Save the hands", "保存各局"), () => save(false), ".primary");
  const grid = h(
    "table.cells.sheet",
    { oninput, "aria-label": t("Score sheet", "记分表") },
    headings(names),
    body,
    h(
      "tfoot",
      footRow(t("Sum of the hands", "各局合计"), sums, agreement),
      asksTotals && footRow(TOTAL, totals, balance, { "data-row": true }),
      written && footRow(TOTAL, written.map(points), balance),
    ),
  );
  moveByKeys(grid, () => saving);
  show(start);
  if (start.takes_hands) check();
  return [
    start.takes_hands && hint(HELP),
    h("div.scroll", grid),
    remarks,
    start.takes_hands &&
      h(
        "div.row.end",
        action(t("Add a row", "加一行"), addRow, ".quiet"),
        asksTotals && action(t("Save, with more to come", "先保存，稍后继续"), () => save(false)),
        saving,
      ),
  ];
}
