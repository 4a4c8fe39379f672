// A stream's overlay: one table's totals or the leaders, and the latest result.
import { api, Problem, useToken } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { followFeed } from "../lib/feed.js";
import { signed, t } from "../lib/page.js";
import { COMMA, handName } from "../lib/words.js";
import { rounded, roundName, STATUSES, tableName, WIND_MARKS } from "../tournament/words.js";

const LEADERS = 8;
const NEWS_SECONDS = 15;
const PROVISIONAL = t("Provisional", "暂定");
const query = new URLSearchParams(location.search);
const tournament = query.get("tournament") ?? undefined;
const table = Number(query.get("table"));
const token = location.hash.slice(1);
const AT = `/tournaments/${encodeURIComponent(tournament ?? "")}`;

let isChecked = !token;
let fading;

const joined = (...parts) => parts.filter(Boolean).join(" · ");
const line = (mark, name, ...figures) =>
  h(
    "li",
    h("span", mark),
    h("span.name", name),
    figures.map((figure) => h("b", figure)),
  );
const panel = (heading, lines, state) => [
  h("h1", heading),
  h("ol.plain", lines),
  h("p.state", state),
];

function show(element, ...children) {
  element.hidden = !fill(element, ...children).hasChildNodes();
}

function tablePanel({ rounds, round: number, players }) {
  const round = rounds[number - 1];
  const shown = round?.tables.filter((each) => (each.room_table ?? each.table) === table).pop();
  if (!shown) return null;
  const names = new Map(players.map(({ id, label }) => [id, label]));
  const lines = shown.players.map((id, at) =>
    line(WIND_MARKS[shown.seats[at]], names.get(id), shown.totals ? signed(shown.totals[at]) : ""),
  );
  const isDoubtful = ["flagged", "disputed"].includes(shown.status);
  const state = joined(
    shown.hands && t(`After hand ${shown.hands}`, `已打 ${shown.hands} 局`),
    isDoubtful ? PROVISIONAL : shown.status !== "missing" && STATUSES[shown.status][0],
  );
  return panel(joined(!round.night && roundName(round), tableName(table)), lines, state);
}

async function leadersPanel(screen) {
  if (screen.standings_hidden || !screen.round) return null;
  const { rows } = await api.get(`${AT}/standings`);
  if (!rows.some((row) => row.rounds.some(({ place }) => place))) return null;
  const names = new Map(screen.players.map(({ id, label }) => [id, label]));
  const lines = rows
    .filter(({ rank }) => rank)
    .slice(0, LEADERS)
    .map((row) => line(row.rank, names.get(row.player), rounded(row.points), signed(row.score)));
  const isFinal = screen.finished && !rows.some(({ provisional }) => provisional);
  const state = joined(t("Points, score", "名次分、得分"), !isFinal && PROVISIONAL);
  return panel(screen.setup.name, lines, state);
}

function handWords(item) {
  if (item.winner_name) {
    const won = t(`${item.winner_name} wins`, `${item.winner_name} 胡牌`);
    return joined(won, t(item.name, item.name_zh), signed(item.payments[item.winner]));
  }
  return item.outcome === "exhausted" && t("Drawn", "流局");
}

/** An empty answer takes the last words off the screen, since a correction may have undone them. */
function newsWords(item) {
  const where = !table && (item.table ? tableName(item.table) : t(item.title, item.title_zh));
  const doubt = item.provisional && PROVISIONAL;
  if (item.type === "hand_finished") {
    return handWords(item) && joined(where, handName(item.hand), handWords(item), doubt);
  }
  if (!item.ended || item.voided) return "";
  const totals = item.players.map(
    (name, at) => name && `${name} ${signed(item.official_totals[at])}`,
  );
  return joined(where, totals.filter(Boolean).join(COMMA), doubt);
}

function showNews(items) {
  const isNews = (item) =>
    ["hand_finished", "match_ended", "result_changed"].includes(item.type) &&
    !item.imported &&
    (!table || item.table === table);
  const latest = items.filter(isNews).pop();
  if (!latest) return;
  show($("#news"), newsWords(latest) || null);
  clearTimeout(fading);
  fading = setTimeout(() => show($("#news")), 1000 * NEWS_SECONDS);
}

async function read(items) {
  isChecked ||= (await api.get("/me")).role === "spectator";
  if (!isChecked) {
    throw new Problem({
      detail: t("An overlay takes a spectator's token only.", "直播字幕只能使用观众令牌。"),
    });
  }
  showNews(items);
  if (!tournament) return;
  const screen = await api.get(`${AT}/screen`);
  show($("#scores"), table ? tablePanel(screen) : await leadersPanel(screen));
}

if (token) useToken(encodeURIComponent(token));
addEventListener("hashchange", () => location.reload());
followFeed(
  { tournament },
  read,
  (words) => {
    show($("#trouble"), words);
    if (words) show($("#scores")); // figures that may be old must not stay on the air
  },
  { whileHidden: true }, // to a streaming program's browser, the page may never be visible
);
