// The records in a file's preview: whose they are, their hands, and what becomes of them.
import { badge, h, points } from "../lib/dom.js";
import { day, t } from "../lib/page.js";
import { dataTable, notice } from "../lib/parts.js";
import { counted, EMPTY_SEAT } from "../lib/words.js";
import { tableName } from "../tournament/words.js";
import { retyping, tick } from "./cells.js";

const MOST_OPEN = 4;
const OUTCOMES = {
  recorded: [t("Will be recorded", "将录入"), "good"],
  evidence: [t("Will be a second record", "将作为补充记录"), "warn"],
  repeat: [t("Here already", "与已有记录相同"), "good"],
  refused: [t("Will not be taken", "不会录入"), "bad"],
};
// By record, whether the reader has opened its hands. It outlasts each drawing.
const opened = new WeakMap();

const findingWords = ({ hand, message }) =>
  (hand ? t(`Hand ${hand}: `, `第 ${hand} 局：`) : "") + message;

function handsTable(record, answers) {
  const name = (seat) => (seat === null ? "" : record.players[seat]);
  const rows = record.hands.map((hand, at) => ({ ...hand, number: at + 1 }));
  const paid = record.hands.map((hand) => hand.payments).filter(Boolean);
  const sums = record.players.map((_, seat) => paid.reduce((sum, each) => sum + each[seat], 0));
  const addTotals = (title, payments) => rows.push({ title, dealer: null, winner: null, payments });
  if (paid.length > 1) addTotals(t("Sum", "各局合计"), sums);
  if (record.totals) addTotals(t("Total", "总分"), record.totals);
  const label = ({ line, number, title }) => {
    if (title) return title;
    const words = t(`Hand ${number}`, `第 ${number} 局`);
    return line ? h("label.check", tick(line, true, words, answers), number) : number;
  };
  return dataTable(
    t("Hands", "各局"),
    [
      [t("Hand", "局"), label],
      [t("Dealer", "庄家"), (hand) => name(hand.dealer)],
      [t("Winner", "胡家"), (hand) => name(hand.winner)],
      ...record.players.map((player, seat) => [
        player || EMPTY_SEAT,
        (hand) => hand.payments && points(hand.payments[seat]),
        "number",
      ]),
    ],
    rows,
  );
}

function names({ written, players, matched }, answers) {
  const view = (name, seat) => {
    const label = t(`The name written as ${name}`, `文件中写作“${name}”的姓名`);
    const isOther = matched[seat] && matched[seat] !== players[seat];
    return h(
      "div",
      name ? retyping(`name:${name}`, players[seat], label, answers) : EMPTY_SEAT,
      isOther && h("span.under.muted", `→ ${matched[seat]}`),
    );
  };
  return h("div.file-names", written.map(view));
}

function recordView(record, at, all, answers) {
  const { id, table, round, date, hands } = record;
  const title = table ? tableName(table) : t(`Record ${at + 1}`, `第 ${at + 1} 份记录`);
  const isElsewhere = record.refusal === "headed_for_other_round";
  const box = tick(
    id,
    !record.skipped && !isElsewhere,
    title,
    answers,
    isElsewhere ? "read" : undefined,
  );
  const about = [round && t(`Round ${round}`, `第 ${round} 轮`), date && day(date)];
  const outcome = OUTCOMES[record.outcome];
  const open = opened.get(answers);
  const details = h(
    "details",
    h("summary", hands.length ? counted(hands.length, "hand", "局") : t("Totals only", "只有总分")),
  );
  const showHands = () => {
    open[id] = details.open;
    if (details.open && details.childElementCount === 1)
      details.append(handsTable(record, answers));
  };
  details.open = open[id] ?? all.length <= MOST_OPEN;
  details.addEventListener("toggle", showHands);
  showHands();
  return h(
    "section.file-record.stack.tight",
    { "aria-label": title },
    h(
      "div.row",
      h("label.check", box, h("b", title)),
      h("span.grow.muted.small", about.filter(Boolean).join(" · ")),
      record.skipped ? badge(t("Left out", "不录入")) : badge(outcome[0], outcome[1]),
    ),
    names(record, answers),
    record.reason && !record.skipped && notice("bad", record.reason),
    [...record.warnings, ...record.findings.map(findingWords)].map((words) =>
      notice("warn", words),
    ),
    record.notes.map((words) => h("p.hint", words)),
    details,
  );
}

export function recordsView({ records }, answers) {
  if (!opened.has(answers)) opened.set(answers, {});
  return records.map((record, at) => recordView(record, at, records, answers));
}
