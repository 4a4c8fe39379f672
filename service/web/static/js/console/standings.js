// The standings of players and teams, now or as they stood, and who may see them.
import { api } from "../lib/api.js";
import { badge, h, icon, points } from "../lib/dom.js";
import { showProblem, toast } from "../lib/feedback.js";
import { check, field, select } from "../lib/forms.js";
import { page, t } from "../lib/page.js";
import { action, dataTable, hint } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { COMMA, DISQUALIFIED } from "../lib/words.js";
import { NAME, POINTS, RANK, rounded, roundName, SCORE, UNPLACED } from "../tournament/words.js";
import { offlineCopyLink } from "../sharing/offline_copy.js";
import { SHARE_TEAMS, shareButton } from "../sharing/share.js";
import { cutWords } from "../tournament/cuts.js";
import { pointsOf, provisional, rankOf, teamsCard } from "../tournament/ranking.js";
import { editionsCard } from "./editions.js";
import { reconciliationCard } from "./reconciliation.js";
import { editionWords } from "./standings_edition.js";
import { standingsSummary } from "./standings_summary.js";
import { AT, change, entrant, isDirector, nameOf, playerLink, tournament } from "./state.js";

const departure = ({ disqualified }) =>
  disqualified ? badge(DISQUALIFIED, "bad") : badge(t("Withdrawn", "已退赛"));

const SHOWINGS = [
  ["shown", t("Shown as they stand", "实时显示")],
  ["hidden_until_end", t("Hidden until the end", "赛事结束前隐藏")],
  ["hidden", t("Hidden", "隐藏")],
];

const isNight = () => tournament.rounds[0].night;

function lineCell(line) {
  if (line?.kind !== "played") return line && h("span.hint", UNPLACED[line.kind]);
  return [rounded(line.points), h("span.under", points(line.score))];
}

/** A column for each round, or at a club night for each player's first game, second and so on. */
function lineColumns({ rows, round }) {
  const look = "number small wide-only no-print";
  if (!isNight()) {
    const lineIn = (row, each) => row.rounds.find((line) => line.round === each.round);
    const column = (each) => [roundName(each), (row) => lineCell(lineIn(row, each)), look];
    return tournament.rounds.slice(0, round).map(column);
  }
  const length = Math.max(0, ...rows.map((row) => row.rounds.length));
  return [
    [t("Games", "场数"), (row) => row.rounds.length, "number"],
    ...Array.from({ length }, (_, at) => [`#${at + 1}`, (row) => lineCell(row.rounds[at]), look]),
  ];
}

function playersTable({ rows, round }) {
  const isTieBroken = (row) => row.decided_by !== tournament.setup.ranked_by[0];
  const decider = (row) =>
    row.decided_by
      ? h("span", { class: isTieBroken(row) ? "decider" : "muted" }, page.deciders[row.decided_by])
      : row.rank && round > 0 && h("span.muted", t("tied", "并列"));
  const penalty = (row) =>
    [
      row.penalty_points && `${rounded(-row.penalty_points)} ${POINTS}`,
      row.penalty_score && rounded(-row.penalty_score),
    ]
      .filter(Boolean)
      .join(COMMA);
  const name = (row) => [
    h(
      "span.row",
      playerLink(row.player, row.name),
      provisional(row),
      row.filler && badge(t("Filler", "陪打")),
      row.withdrawn && departure(entrant(row.player)),
      penalty(row) && badge(`${t("Penalty", "罚")} ${penalty(row)}`, "bad"),
    ),
    row.team && h("span.under.muted", row.team),
    isTieBroken(row) && h("span.under.narrow-only", decider(row)),
  ];
  return dataTable(
    t("Players' standings", "个人排名"),
    [
      [RANK, rankOf, "slim"],
      [NAME, name, "name"],
      [POINTS, pointsOf, "number"],
      [SCORE, (row) => points(row.score), "number"],
      [t("Decided by", "排名依据"), decider, "small wide-only"],
      ...lineColumns({ rows, round }),
    ],
    rows,
  );
}

function visibility() {
  /** @param {Api.Schema<"SetupChangeBody">} setting */
  const save = (setting) =>
    change("patch", "", setting).then(() => toast(t("Saved.", "已保存。")), showProblem);
  const { standings, published } = tournament.setup;
  const [showing, publish] = [
    t("Standings are", "排名显示方式"),
    isNight()
      ? t("Publish the night", "公开本次活动夜")
      : t("Publish the tournament", "公开本赛事"),
  ];
  return h(
    "div.card.grid",
    field(
      showing,
      select(null, SHOWINGS, standings, {
        "aria-label": showing,
        onchange: ({ target }) => save({ standings: target.value }),
      }),
      t(
        "For players and the projector. Officials always see them.",
        "对选手和大屏幕生效；主管和裁判始终可见。",
      ),
    ),
    check(
      publish,
      {
        checked: published,
        "aria-label": publish,
        onchange: ({ target }) => save({ published: target.checked }),
      },
      t(
        "Anyone who reaches Caishen can then follow it without signing in, and, unless the standings are hidden, replay its finished matches and read their disputes and rulings.",
        "公开后，能访问本系统的人无需登录即可查看；排名未隐藏时，还能回放已结束的对局，并看到其中申诉和裁定的文字。",
      ),
    ),
  );
}

function titleOf(standings, isLatest) {
  if (standings.round === 0) return t("Standings", "排名");
  if (isNight()) return t("The night's results", "当晚成绩");
  if (isLatest && tournament.finished) return t("Final standings", "最终排名");
  const name = roundName(tournament.rounds[standings.round - 1]);
  return t(`Standings · ${name}`, `排名 · ${name}`);
}

export function standingsSection() {
  const [title, main, rest] = [h("div.row.grow"), h("div.stack"), h("div.stack")];
  const onchange = () => update().catch(showProblem);
  const through = h("select", { "aria-label": t("Up to round", "截至轮次"), onchange });
  const at = h("input", { type: "datetime-local", onchange });
  /** @type {any} */
  let shown = null;
  const sharing = shareButton(() => standingsSummary(shown));
  sharing.hidden = true;
  const tools = h(
    "div.row.no-print",
    through,
    sharing,
    action([icon("print"), t("Print", "打印")], () => print(), "", { id: "print" }),
  );
  const earlier = h(
    "details.small.no-print",
    h("summary", t("At an earlier time", "查看历史时刻")),
    h("div.row", field(t("As they stood at", "截至时间"), at)),
  );
  const settings = h("div.no-print");
  let turn = 0;

  async function update() {
    const own = (turn += 1);
    refill(settings, isDirector && visibility());
    through.hidden = isNight();
    tools.hidden = earlier.hidden = tournament.standings_hidden;
    if (tournament.standings_hidden) {
      refill(title, h("h2", t("Standings", "排名")));
      refill(rest);
      return refill(main, h("p.empty", t("The standings are hidden for now.", "排名暂不公布。")));
    }
    const option = (value, words) =>
      h("option", { value, selected: String(value) === through.value }, words);
    refill(
      through,
      option("", t("Latest", "最新")),
      tournament.rounds
        .slice(0, tournament.round)
        .map((round) => option(round.round, roundName(round))),
    );
    const query = { round: through.value, at: at.value && new Date(at.value).toISOString() };
    const [standings, { editions }] = await Promise.all([
      api.get(`${AT}/standings`, query),
      api.get(`${AT}/editions`),
    ]);
    const edition = await editionWords(standings, editions, query.at || tournament.now);
    if (own !== turn) return null;
    const cuts = cutWords(standings, tournament);
    const isLatest = !query.round && !query.at;
    refill(title, h("h2", titleOf(standings, isLatest)), provisional(standings));
    const heading = titleOf(standings, isLatest && !standings.provisional);
    shown = { standings, heading, edition, cuts };
    sharing.hidden = false;
    refill(
      main,
      h("p.edition.muted.small", edition),
      playersTable(standings),
      cuts !== "" && hint(cuts),
      standings.provisional &&
        hint(
          t(
            "A provisional row waits for a table to finish, or for a referee.",
            "“暂定”表示该选手还有对局未结束，或有待裁判处理。",
          ),
        ),
      h("div.row.no-print", offlineCopyLink(page.id, ".small")),
    );
    return refill(
      rest,
      teamsCard(
        standings,
        nameOf,
        shareButton(() => standingsSummary(shown, true), SHARE_TEAMS, ".small"),
      ),
      h("div.grid.no-print", reconciliationCard(standings), editionsCard(editions)),
      h("p.print-only.signatures", t("Director", "赛事主管"), h("i"), t("Referee", "裁判"), h("i")),
    );
  }

  const board = h("section.card.stack.standings", h("div.row", title, tools), main, earlier);
  return { element: h("div.stack", isDirector && settings, board, rest), update };
}
