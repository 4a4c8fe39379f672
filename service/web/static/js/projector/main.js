// The screen for the room. It turns its own pages, and shows only what players may see.
import { api } from "../lib/api.js";
import { $, fill } from "../lib/dom.js";
import { followFeed } from "../lib/feed.js";
import { page, t } from "../lib/page.js";
import { clockFace } from "../tournament/clock.js";
import { extraCountdowns } from "./extra_time.js";
import { measureRoom, onResize, present, rewind, showTrouble } from "./screen.js";
import { seatingSlides, standingsSlides } from "./slides.js";

const AT = `/tournaments/${page.id}`;

/** @type {any[]} */
let [tournament, standings] = [null, null];

const isUnstarted = ({ status }) => !status || status === "missing";
const openRound = () => tournament.rounds.find((round) => round.state === "open");

function roundToSeat() {
  const next = tournament.rounds[tournament.round];
  return openRound() ?? (next?.state === "planned" && !next.stale ? next : null);
}

function layOut() {
  if (!tournament) return;
  const room = measureRoom();
  const names = new Map(tournament.players.map(({ id, label }) => [id, label]));
  const [round, showing] = [roundToSeat(), $("#showing").value];
  const seating = round ? seatingSlides(round, (id) => names.get(id), room) : [];
  const ranking = standings ? standingsSlides(standings, tournament, room) : [];
  // While a crowd is looking for its seats, only the leaders come between the pages of seating.
  const isSeeking = seating.length > 1 && round.tables.every(isUnstarted);
  const both = [...seating, ...(isSeeking ? ranking.slice(0, 1) : ranking)];
  const isHidden = tournament.standings_hidden && tournament.round > 0;
  const waiting = isHidden
    ? t("The standings are hidden for now", "排名暂不公布")
    : t("Please wait for the seating", "座位即将公布，请稍候");
  present({ both, seating, standings: ranking }[showing], waiting);
}

async function read() {
  const brief = await api.get(AT, { brief: true });
  const clock = brief.rounds.find((round) => round.state === "open")?.clock;
  const readAt = Date.now();
  fill($("#clock"), clock && clockFace(clock, readAt));
  if (brief.revision !== tournament?.revision) await readTables();
  fill($("#extra"), clock && extraCountdowns(openRound()?.tables ?? [], clock, readAt));
}

async function readTables() {
  const latest = await api.get(`${AT}/screen`);
  const isShown = !latest.standings_hidden && latest.round > 0;
  const ranked = isShown ? await api.get(`${AT}/standings`) : null;
  const hasResults = ranked?.rows.some((row) => row.rounds.some(({ place }) => place));
  if (latest.round !== tournament?.round) rewind();
  [tournament, standings] = [latest, hasResults ? ranked : null];
  layOut();
}

$("#showing").addEventListener("change", () => {
  rewind();
  layOut();
});
onResize(layOut);
followFeed({ tournament: page.id }, read, showTrouble);
