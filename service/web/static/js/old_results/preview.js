// An old file's preview: whom each name is taken for, and what becomes of each result.
import { retyping, tick } from "../imports/cells.js";
import { badge, h } from "../lib/dom.js";
import { check, field, select } from "../lib/forms.js";
import { day, signed, t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { counted } from "../lib/words.js";
import { tableName } from "../tournament/words.js";
import { OUTCOMES, outcomeWords, scoresOf } from "./words.js";

const MOST_RESULTS = 200;
const MOST_NOTES = 20;
const SAME_OR_NOT = [
  ["correction", t("It corrects that result", "是对那条成绩的更正")],
  ["new", t("It is another result", "是另一次成绩")],
];

function tournamentFields({ title, records }, answers) {
  const onchange = ({ target }) => answers.set({ date: target.value || undefined });
  const value = answers.get("date") ?? records[0].date;
  const name = t("Name", "赛事名称");
  return h(
    "div.pair",
    field(name, retyping("title", title, name, answers)),
    field(
      t("Day of play", "比赛日期"),
      h("input", { type: "date", value, onchange, "data-id": "date" }),
    ),
  );
}

function nameView(player, answers) {
  const { written, name, member, member_name: memberName, similar, results, score } = player;
  const who = `who:${written}`;
  const label = t(`The name written as ${written}`, `文件中写作“${written}”的姓名`);
  const input = retyping(`name:${written}`, name, label, answers, [who]);
  input.setAttribute("list", "member-names");
  const offer = (words, answer) => action(words, () => answers.set({ [who]: answer }), ".small");
  return h(
    "div.stack.tight",
    input,
    h(
      "span.small",
      member ? memberName !== name && `→ ${memberName} ` : badge(t("New member", "新会员"), "warn"),
      h("span.under.muted", `${counted(results, "result", "次")} · ${signed(score)}`),
    ),
    similar.map((each) => offer(t(`Is it ${each.label}?`, `是${each.label}？`), each.value)),
  );
}

function namesView({ players }, answers) {
  const [known, unknown] = [true, false].map((is) => players.filter((p) => !!p.member === is));
  // Several spellings may be one person's.
  const members = new Set(known.map((each) => each.member)).size;
  const newcomers = new Set(unknown.map((each) => each.name)).size;
  return [
    h(
      "h3",
      t(
        `Members: ${members} known, ${newcomers} new`,
        `已有会员 ${members} 人，新会员 ${newcomers} 人`,
      ),
    ),
    hint(
      t(
        "If a name is a member's under another spelling, type the member's name over it.",
        "如果某个姓名是已有会员的另一种写法，请直接改成该会员的姓名。",
      ),
    ),
    h(
      "div.old-names",
      [...unknown, ...known].map((player) => nameView(player, answers)),
    ),
  ];
}

function earlierView({ id, outcome, earlier }, answers) {
  const onchange = ({ target }) => answers.set({ [`as:${id}`]: target.value });
  const named = { "aria-label": t("Whether it is that result", "是否同一条成绩") };
  return h(
    "div.stack.tight.small",
    h(
      "div.muted",
      t("Here now: ", "现有成绩："),
      `${day(earlier.date)} `,
      earlier.players.length ? scoresOf(earlier) : OUTCOMES.removed[0],
    ),
    ["new", "correction"].includes(outcome) &&
      select(null, SAME_OR_NOT, outcome, { onchange, "data-id": `as:${id}`, ...named }),
  );
}

function resultView(record, answers) {
  const { id, date, round, table, hands, imbalance, outcome, skipped } = record;
  const where = round && `${t(`Round ${round}`, `第 ${round} 轮`)} ${tableName(table)}`;
  const title = where || (date ? day(date) : t("No date yet", "日期待定"));
  const kept = hands.length ? counted(hands.length, "hand", "局") : t("Totals only", "只有总分");
  const over = t(`Adds up to ${signed(imbalance)}`, `合计 ${signed(imbalance)}，未平`);
  const addAnyway = () => answers.set({ [`as:${id}`]: "new" });
  const isForced = answers.get(`as:${id}`) === "new" && !record.earlier;
  return h(
    "li",
    h(
      "div.row",
      h("label.check", tick(id, !skipped, title, answers), h("b", title)),
      h("span.grow.muted.small", where && `${day(date)} · ${kept}`),
      imbalance !== 0 && badge(over, "warn"),
      skipped ? badge(t("Left out", "不录入")) : outcome && badge(...OUTCOMES[outcome]),
      !where &&
        !isForced &&
        ["repeat", "recorded", "outdated"].includes(outcome) &&
        action(t("Count it again", "另算一次"), addAnyway, ".small.quiet"),
    ),
    h("div", scoresOf(record)),
    record.earlier && earlierView(record, answers),
    record.findings.map(({ hand, message }) =>
      notice("warn", hand && t(`Hand ${hand}: `, `第 ${hand} 局：`), message),
    ),
  );
}

/** A long file shows first what needs a look, and then what is new. */
function mostTelling(records) {
  const rank = ({ earlier, skipped, findings, imbalance, outcome }) =>
    earlier || skipped || findings.length ? 0 : outcome !== "new" ? 3 : imbalance ? 1 : 2;
  const shown = new Set([...records].sort((a, b) => rank(a) - rank(b)).slice(0, MOST_RESULTS));
  return records.filter((record) => shown.has(record));
}

function resultsView({ records }, answers) {
  const counts = {};
  for (const { outcome } of records) counts[outcome] = (counts[outcome] ?? 0) + 1;
  const unbalanced = records.filter(({ imbalance, skipped }) => imbalance && !skipped).length;
  const more = records.length - MOST_RESULTS;
  return [
    h("h3", outcomeWords(counts) || t("Results", "成绩")),
    unbalanced > 0 &&
      hint(
        t(
          `Results that do not add up to 0 count as written: ${unbalanced}.`,
          `有 ${unbalanced} 条成绩合计不为 0，仍按所记得分计入。`,
        ),
      ),
    h(
      "ul.plain.old-list",
      mostTelling(records).map((record) => resultView(record, answers)),
    ),
    more > 0 && hint(t(`And ${more} more results.`, `另有 ${more} 条成绩未列出。`)),
  ];
}

function missingView({ missing }, answers) {
  const view = (result) => {
    const onchange = ({ target }) =>
      answers.set({ [result.id]: target.checked ? "remove" : undefined });
    const box = { checked: answers.get(result.id) === "remove", onchange, "data-id": result.id };
    return h("li", check([`${day(result.date)} `, scoresOf(result)], box));
  };
  return notice(
    "warn",
    t(
      "These were imported before and are not in this file. They stay, unless you tick them to be struck out.",
      "以下成绩此前导入过，但这份文件里没有。它们会保留；要删除的请勾选。",
    ),
    h("ul.plain.old-list", missing.slice(0, MOST_RESULTS).map(view)),
  );
}

export function oldResultsView(read, answers) {
  return (
    read.records.length > 0 && [
      read.title !== null && tournamentFields(read, answers),
      read.notes.slice(0, MOST_NOTES).map((words) => notice("warn", words)),
      read.missing.length > 0 && missingView(read, answers),
      namesView(read, answers),
      resultsView(read, answers),
    ]
  );
}
