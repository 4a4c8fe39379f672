// A player's own page: where to go next, and how it has gone.
import { api } from "../lib/api.js";
import { $, h, points } from "../lib/dom.js";
import { followFeed } from "../lib/feed.js";
import { page, t } from "../lib/page.js";
import { card, dataTable, hint } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { COMMA, provisionalBadge } from "../lib/words.js";
import { clockFace } from "../tournament/clock.js";
import {
  BYE,
  gameNumber,
  POINTS,
  RANK,
  rounded,
  roundName,
  SCORE,
  seatName,
  UNPLACED,
  WIND_MARKS,
} from "../tournament/words.js";
import { scoreChart } from "./chart.js";
import { figures, recordCard } from "./record.js";

// Every phone in the room has this page open, and any table's hand can move its rank.
const REST_SECONDS = 5;
const AT = `/tournaments/${page.id}`;
let revision;
let record;
let recordIsOf;
let matches = [];

function nothingAhead({ player, schedule }, tournament) {
  if (tournament.finished && tournament.rounds[0].night) {
    return t("This club night is closed.", "本次活动夜已结束。");
  }
  if (tournament.finished) return t("The tournament is over.", "赛事已结束。");
  if (player.disqualified) return t("Disqualified from the tournament.", "已被取消参赛资格。");
  if (player.withdrawn) return t("Withdrawn from the tournament.", "已退赛。");
  const latest = tournament.rounds[tournament.round - 1];
  if (latest?.cut && !schedule.some(({ round }) => round === latest.round)) {
    return t("Did not make the cut, so there is no next table.", "未能晋级，之后没有对局了。");
  }
  return t("No next table yet. This page will show it.", "下一桌尚未排定，排好后会显示在这里。");
}

function nextCard(own, tournament, readAt) {
  const shell = (...children) =>
    h("section.felt.next", { "aria-label": t("Next table", "下一桌") }, children);
  if (!own.next) return shell(h("p", nothingAhead(own, tournament)));
  const { table, seat, names, state } = own.next;
  const round = tournament.rounds[own.next.round - 1];
  const stage =
    state === "open"
      ? t("now", "进行中")
      : round.stale
        ? t("may still change", "可能还会调整")
        : t("next", "即将开始");
  const heading = h("p", `${roundName(round)} · ${stage}`);
  if (!table) return shell(heading, h("h2", BYE), h("p", t("You sit this one out.", "本轮休息。")));
  const sitter = (name, at) =>
    h("li", { class: at === seat ? "own" : null }, h("span", WIND_MARKS[table.seats[at]]), name);
  return shell(
    h(
      "div.row.spread",
      heading,
      state === "open" && round.clock && clockFace(round.clock, readAt, table.extra_minutes),
    ),
    h("h2", seatName(table, seat)),
    h("ul.plain", names.map(sitter)),
    table.match &&
      h("a.button", { href: `/matches/${table.match}` }, t("Open the match", "进入对局")),
  );
}

function standingCard({ standing }, tournament) {
  const title = t("Standing", "当前成绩");
  if (!standing) return card(title, hint(t("The standings are hidden for now.", "排名暂不公布。")));
  const counted = standing.rounds.filter(({ kind }) => kind !== "pending");
  if (counted.length === 0) return card(title, hint(t("No result yet.", "还没有成绩。")));
  const lost = [
    [POINTS, standing.penalty_points],
    [SCORE, standing.penalty_score],
  ]
    .filter(([, figure]) => figure)
    .map(([name, figure]) => `${name} ${rounded(-figure)}`);
  const bar = ({ round, table, score }) => {
    const each = tournament.rounds[round - 1];
    if (each.night) return { name: gameNumber(table), short: table, score };
    return { name: roundName(each), short: each.cut ? roundName(each) : round, score };
  };
  return card(
    [title, " ", standing.provisional && provisionalBadge()],
    figures([
      [RANK, standing.rank ?? "–"],
      [POINTS, rounded(standing.points)],
      [SCORE, points(standing.score)],
    ]),
    lost.length > 0 && hint(t("Penalties included: ", "已计入罚分："), lost.join(COMMA)),
    scoreChart(counted.map(bar), tournament.rounds[0].night),
  );
}

function roundsCard({ schedule, standing }, tournament) {
  const { night } = tournament.rounds[0];
  const title = night ? t("Games", "各场成绩") : t("Rounds", "赛程与成绩");
  const lineOf = ({ round, table }) =>
    standing?.rounds.find(
      (line) => line.round === round && (!table?.room_table || line.table === table.table),
    );
  const scored = (draw) => (row) => {
    const line = lineOf(row);
    return line && line.kind !== "pending" && draw(line);
  };
  const where = ({ table, seat }) => {
    const words = table ? seatName(table, seat) : BYE;
    return table?.match ? h("a", { href: `/matches/${table.match}` }, words) : words;
  };
  const round = (row) => [
    night && row.table ? gameNumber(row.table.table) : roundName(tournament.rounds[row.round - 1]),
    h("span.under", where(row)),
  ];
  return (
    schedule.length > 0 &&
    card(
      title,
      dataTable(
        title,
        [
          [night ? t("Game", "场次") : t("Round", "轮次"), round],
          standing && [
            t("Place", "桌上名次"),
            scored((line) => line.place ?? UNPLACED[line.kind]),
            "number",
          ],
          standing && [POINTS, scored((line) => rounded(line.points)), "number"],
          standing && [SCORE, scored((line) => points(line.score)), "number"],
        ],
        schedule,
      ),
    )
  );
}

/** It is read again only when this player's own results move, since others' move only the rank. */
async function recordNow({ schedule, standing, overview }) {
  const results = JSON.stringify([schedule, overview.version]);
  if (results !== recordIsOf) {
    [record, recordIsOf] = [await api.get(`/players/${page.player}`), results];
  }
  const here = record.tournaments.find(({ tournament }) => tournament === page.id);
  if (here && standing) {
    Object.assign(here, { rank: standing.rank, points: standing.points, score: standing.score });
  }
  return record;
}

async function read() {
  const own = await api.get(`${AT}/players/${page.player}`);
  const [tournament, readAt] = [own.overview, Date.now()];
  matches = own.schedule.map(({ table }) => table?.match);
  if (tournament.revision === revision) return;
  const across = recordCard(await recordNow(own));
  revision = tournament.revision;
  $("#entry").textContent = own.player.team ? `· ${own.player.team}` : "";
  refill(
    $("#player"),
    h("div.stack", nextCard(own, tournament, readAt), standingCard(own, tournament)),
    h("div.stack", roundsCard(own, tournament), across),
  );
}

const showTrouble = (words) => Object.assign($("#offline"), { textContent: words, hidden: !words });
followFeed({ tournament: page.id }, read, showTrouble, {
  rest: REST_SECONDS,
  ownMatches: () => matches,
});
