// The grid for one paper sheet. The server reads the words and scores them as they come.
import { api, Problem } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { findLast, last } from "../lib/values.js";
import { handName } from "../lib/words.js";
import { columnName, occupantsOf } from "../tournament/columns.js";
import { WIND_MARKS } from "../tournament/words.js";
import { moveByKeys } from "./cells.js";
import { handsDraft, unsavedNotice } from "./drafts.js";
import { overtakenTotals } from "./locked_totals.js";
import { sheetFoot } from "./sheet_foot.js";
import { INCIDENT, recordedRow, typedRow, WORDS } from "./sheet_rows.js";
import { rulingNotice, standingRulings } from "./sheet_rulings.js";

const PAUSE_MS = 250;
const USUAL_HANDS = 8;
const HELP = t(
  "Enter moves on. Name players by seat (E, S, W, N or 1 to 4) or by name. Write patterns as on " +
    "the sheet: baotou, kong + seven pairs, exhausted. What you leave blank is worked out.",
  "按回车跳到下一格。选手可写座位（东南西北或 1 至 4）或姓名；牌型照表填写，如：爆头、杠开、" +
    "豪华七对、流局。留空的庄家、胡家或得分由系统推算。",
);

function headings(columns) {
  const all = [t("Hand", "局"), ...Object.values(WORDS)].map((words) => h("th", words));
  const player = (column) =>
    h(
      "th.number",
      h("span.wind", WIND_MARKS[column.seat]),
      columnName(column),
      occupantsOf(column),
    );
  return h(
    "thead",
    h("tr", all, columns.map(player), h("th", INCIDENT), h("th.reading", t("Check", "核对"))),
  );
}

const remark = (tone, hand, words) => notice(tone, hand && h("b", `${handName(hand)} `), words);

/** Rows that were typed here for hands that the record has got some other way. */
function overtakenRows(kept, isTypable, onDiscard) {
  const overtaken = Object.entries(kept.read() ?? {}).filter(([hand]) => !isTypable(Number(hand)));
  const line = ([hand, cells]) =>
    h("li", `${handName(hand)} · ${cells.filter(Boolean).join("  ")}`);
  const words = t(
    "The record has moved on since you typed these rows. Compare them with it:",
    "你录入以下各行之后，本桌记录已有变动，请与记录核对：",
  );
  const discard = () => {
    kept.remove(overtaken.map(([hand]) => hand));
    onDiscard();
  };
  return overtaken.length > 0 && unsavedNotice([words, h("ul", overtaken.map(line))], discard);
}

/** `start` is the reading of the record alone. `handsDue` is null if only the bell ends it. */
export function sheetGrid({ match, start, handsDue, save, redraw }) {
  const { columns, finished_hands: after, takes_hands: takesHands } = start;
  const [kept, foot] = [handsDraft(match), sheetFoot(match, start)];
  const rows = [];
  const body = h(
    "tbody",
    start.report.hands.slice(0, after).map((hand) => recordedRow(hand, start)),
  );
  const remarks = h("div.stack.tight", { "aria-live": "polite" });
  let [timer, turn] = [0, 0];

  function addRow() {
    const number = after + rows.length + 1;
    const row = typedRow(number, columns, kept.read()?.[number]);
    row.element.addEventListener("input", () => kept.replace({ [number]: row.cells() }));
    rows.push(row);
    body.append(row.element);
  }

  /** What is typed, or null while a figure is not a whole number. */
  function paper() {
    const all = rows.map((row) => row.read());
    const typed = all.slice(0, rows.indexOf(findLast(rows, (row) => row.cells())) + 1);
    const figures = foot.read();
    if ([...typed.flatMap((row) => row.scores), ...figures].some(Number.isNaN)) return null;
    const hasTotals = figures.length > 0 && !figures.includes(null);
    return { after, rows: typed, by_player: true, totals: hasTotals ? figures : undefined };
  }

  function show(reading) {
    const { report, mistakes } = reading;
    const findings = report.findings.filter((finding) => finding.settled_by === null);
    for (const row of rows) {
      const own = ({ hand }) => hand === row.number;
      row.show(reading, mistakes.filter(own), findings.filter(own));
    }
    foot.show(reading.totals);
    fill(
      remarks,
      mistakes.map(({ hand, cause }) => remark("bad", hand, cause)),
      findings.map(({ hand, message }) => remark("warn", hand, message)),
    );
  }

  async function check() {
    const [typed, own] = [paper(), (turn += 1)];
    if (!typed) return;
    try {
      const reading = await api.post(`/matches/${match}/paper/preview`, typed);
      if (own === turn) show(reading);
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      if (own === turn) fill(remarks, notice("bad", problem.message));
    }
  }

  function oninput() {
    if (!handsDue && last(rows)?.cells()) addRow();
    paper();
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MS);
  }

  async function submit(ends) {
    const typed = paper();
    if (!typed || (!typed.totals && foot.read().some((figure) => figure !== null))) {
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
    return save({ ...typed, ends }).catch(async (problem) => {
      await check();
      throw problem;
    });
  }

  const drafted = Object.keys(kept.read() ?? {}).map(Number);
  const lastRow = Math.max(handsDue ?? Math.max(USUAL_HANDS, after + 1), ...drafted);
  while (takesHands && after + rows.length < lastRow) addRow();

  const [canEnd, canSave] = [takesHands && !start.report.ended, takesHands || start.totals.is_open];
  const words = takesHands ? t("Save the hands", "保存各局") : t("Save the totals", "保存总分");
  const saving = action(
    canEnd ? t("Save and finish the table", "保存并结束本桌") : words,
    () => submit(canEnd),
    ".primary",
  );
  const grid = h(
    "table.cells.sheet",
    { oninput, "aria-label": t("Score sheet", "记分表") },
    headings(columns),
    body,
    foot.element,
  );
  moveByKeys(grid, () => saving);
  show(start);
  if (canSave) check();
  return [
    takesHands && hint(HELP),
    overtakenRows(kept, (hand) => takesHands && hand > after, redraw),
    overtakenTotals(match, start.totals, redraw),
    h("div.scroll.sheet-frame", grid),
    remarks,
    standingRulings(start.report).map(rulingNotice),
    canSave &&
      h(
        "div.row.end",
        takesHands && action(t("Add a row", "加一行"), addRow, ".quiet"),
        canEnd && action(t("Save, with more to come", "先保存，稍后继续"), () => submit(false)),
        saving,
      ),
  ];
}
