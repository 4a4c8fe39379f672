// A season's table of players, and the results behind a row.
import { api } from "../lib/api.js";
import { $$, badge, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { day, page, t } from "../lib/page.js";
import { action, dataTable, hint, notice } from "../lib/parts.js";
import { pointsOf, provisional, rankOf, scoreOf } from "../tournament/ranking.js";
import { NAME, POINTS, RANK, rounded, SCORE, UNPLACED } from "../tournament/words.js";
import { AT, isDirector, season } from "./state.js";
import { AVERAGES, headingOf, leftOutWords, MATCHES, termsWords } from "./words.js";

const RATING = t("Rating", "等级分");
const isOwn = (row) => row.player === page.caller.scope.player_id;
const ratingOf = (row) =>
  row.rating !== null && `${row.rating}${row.rating_provisional ? "?" : ""}`;

async function showResults(row) {
  const { lines } = await api.get(`${AT}/players/${row.player}`);
  const { player_id: own, tournament_id: event, match_id: match } = page.caller.scope;
  const mayOpen = page.official || (isOwn(row) && own && !event && !match);
  const where = (line) => {
    const name = line.event_name ?? page.kinds.casual;
    return [
      mayOpen && line.match ? h("a", { href: `/matches/${line.match}` }, name) : name,
      " ",
      line.weight !== 1 && badge(`×${rounded(line.weight)}`),
      line.totals_only && badge(t("Totals only", "仅有总分")),
      provisional(line),
      h("span.under.muted", day(line.date)),
    ];
  };
  const place = ({ kind, place: at, players }) =>
    at ? `${at}/${players}` : (UNPLACED[kind] ?? t("Penalty", "处罚"));
  const figure = (line, shown) => h("span", { class: line.counted ? "" : "dropped" }, shown);
  const attendance = rounded(row.attendance_points);
  await dialog({
    title: row.name,
    body: [
      mayOpen && h("a", { href: `/members/${row.player}` }, t("The member's page", "会员主页")),
      row.attendance_points > 0 &&
        hint(
          t(
            `Days played: ${row.days}. Points for attendance: ${attendance}.`,
            `参加 ${row.days} 天，另有出勤分 ${attendance}。`,
          ),
        ),
      lines.some((line) => !line.counted && line.kind !== "pending") &&
        hint(t("Results that are struck out do not count.", "划掉的成绩不计入排名。")),
      dataTable(
        row.name,
        [
          [t("Event", "活动"), where],
          [t("Place", "名次"), place, "number slim"],
          [POINTS, (line) => figure(line, rounded(line.points)), "number"],
          [SCORE, (line) => figure(line, scoreOf(line.score)), "number"],
        ],
        lines,
      ),
    ],
  });
}

function playersTable(label, rows, terms) {
  const [first] = terms.ranked_by;
  const isTieBroken = (row) => row.rank && row.decided_by !== first;
  const decider = (row) =>
    isTieBroken(row) &&
    h("span.under.decider", row.decided_by ? page.deciders[row.decided_by] : t("tied", "并列"));
  const name = (row) => [
    h(
      "span.row",
      action(row.name, () => showResults(row), ".link", { "data-id": row.player }),
      provisional(row),
    ),
    row.team && h("span.under.muted", row.team),
    decider(row),
  ];
  const matches = (row) =>
    row.counted < row.matches ? `${row.counted}/${row.matches}` : row.matches;
  const average = ([key, words]) => [
    words,
    (row) => row[key] !== null && (key === "average" ? scoreOf : rounded)(row[key]),
    key === first ? "number leading" : "number wide-only",
  ];
  const table = dataTable(
    label,
    [
      [RANK, rankOf, "slim"],
      [NAME, name, "name"],
      [MATCHES, matches, "number"],
      first in AVERAGES
        ? [POINTS, (row) => rounded(row.points), "number wide-only"]
        : [POINTS, pointsOf, "number"],
      [SCORE, (row) => scoreOf(row.score), "number"],
      ...Object.entries(AVERAGES).map(average),
      [t("Firsts", "第一名"), (row) => row.places[0], "number wide-only"],
      [RATING, ratingOf, "number wide-only"],
    ],
    rows,
  );
  $$("tbody tr", table)[rows.findIndex(isOwn)]?.classList.add("own");
  return table;
}

function doubtfulNotice({ doubtful_days: days, rows }) {
  const names = new Map(rows.map((row) => [row.player, row.name]));
  const named = (players) => players.map((player) => names.get(player)).join(t(", ", "、"));
  return notice(
    "warn",
    h(
      "p",
      t(
        "These days have both a ledger's row and matches, and may be counted twice. The figures are provisional until the director says which counts.",
        "以下日期既有旧账又有对局记录，可能重复计入。赛事主管确认之前，相关成绩为暂定。",
      ),
    ),
    days.map(({ date, players }) => h("p", h("b", day(date)), " ", named(players))),
    isDirector && h("a", { href: "/old-results" }, t("Say which counts", "去确认")),
  );
}

export function tableParts() {
  const [standings, { terms }] = [season.standings, season.overview];
  const { rows, hidden_events: hidden } = standings;
  const [ranked, unranked] = [rows.filter((row) => row.rank), rows.filter((row) => !row.rank)];
  const tooFew = t("Too few matches for a rank", "场数不足，暂无名次");
  const doubtful = new Set(standings.doubtful_days.flatMap(({ players }) => players));
  const leftOut = leftOutWords(standings);
  return [
    h("div.row", h("h2", headingOf(standings))),
    standings.includes_hidden &&
      notice(
        "warn",
        t(
          `Events here whose standings are hidden: ${hidden}. Players and the projector see the table without them.`,
          `本表包含 ${hidden} 项暂未公开成绩的活动。选手和大屏幕看到的排名不含这些成绩。`,
        ),
      ),
    leftOut && notice("warn", leftOut),
    standings.doubtful_days.length > 0 && doubtfulNotice(standings),
    hint(termsWords(terms)),
    rows.length === 0 &&
      h("p.empty", t("Nothing has been played on these days yet.", "这段日期内还没有成绩。")),
    ranked.length > 0 && playersTable(t("Players' standings", "个人排名"), ranked, terms),
    unranked.length > 0 && [h("h3", tooFew), playersTable(tooFew, unranked, terms)],
    rows.some((row) => row.provisional && !doubtful.has(row.player)) &&
      hint(
        t(
          "A provisional row waits for a table to finish, or for a referee.",
          "“暂定”表示该选手还有对局未结束，或有待裁判处理。",
        ),
      ),
    rows.some((row) => row.rating_provisional) &&
      h("p.hint.wide-only", t("A rating with ? is provisional.", "带 ? 的等级分是暂定的。")),
  ];
}
