// The screen for the room. It turns its own pages, and shows only what players may see.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { followFeed } from "../lib/feed.js";
import { page, t } from "../lib/page.js";
import { clockFace } from "../tournament/clock.js";
import { extraCountdowns } from "./extra_time.js";
import { fitNames } from "./fitting.js";
import { seatingSlides, standingsSlides } from "./slides.js";

const AT = `/tournaments/${page.id}`;
const SLIDE_SECONDS = 10;
const board = $("#board");

/** @type {any[]} */
let [tournament, standings, trouble] = [null, null, null];
let slides = [];
let at = 0;
let turning;

const isHeld = () => $("#hold").getAttribute("aria-pressed") === "true";
const isUnstarted = ({ status }) => !status || status === "missing";
const openRound = () => tournament.rounds.find((round) => round.state === "open");

function roundToSeat() {
  const next = tournament.rounds[tournament.round];
  return openRound() ?? (next?.state === "planned" && !next.stale ? next : null);
}

function layOut() {
  if (!tournament) return;
  const line = $(".line", fill(board, h("div.line"))).getBoundingClientRect().height;
  const room = { lines: board.clientHeight / line, width: board.clientWidth / line };
  const names = new Map(tournament.players.map(({ id, label }) => [id, label]));
  const [round, showing] = [roundToSeat(), $("#showing").value];
  const seating = round ? seatingSlides(round, (id) => names.get(id), room) : [];
  const ranking = standings ? standingsSlides(standings, tournament, room) : [];
  // While a crowd is looking for its seats, only the leaders come between the pages of seating.
  const isSeeking = seating.length > 1 && round.tables.every(isUnstarted);
  const both = [...seating, ...(isSeeking ? ranking.slice(0, 1) : ranking)];
  slides = { both, seating, standings: ranking }[showing];
  show();
}

function show() {
  at = slides.length ? (at + slides.length) % slides.length : 0;
  const slide = slides[at];
  const isHidden = tournament.standings_hidden && tournament.round > 0;
  const waiting = isHidden
    ? t("The standings are hidden for now", "排名暂不公布")
    : t("Please wait for the seating", "座位即将公布，请稍候");
  fill(board, slide ? slide.draw() : h("p.waiting", waiting));
  fitNames(board);
  $("#heading").textContent = slide?.heading ?? "";
  $("#count").textContent = slides.length > 1 ? `${at + 1} / ${slides.length}` : "";
  note();
}

function note() {
  const words = trouble ?? slides[at]?.note ?? "";
  if (words === $("#note").textContent) return;
  fitNames(fill($("#note"), h("span.name", words)));
}

function turn(by) {
  clearInterval(turning);
  if (!isHeld()) turning = setInterval(() => turn(1), 1000 * SLIDE_SECONDS);
  at += by;
  if (tournament) show();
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
  if (latest.round !== tournament?.round) at = 0;
  [tournament, standings] = [latest, hasResults ? ranked : null];
  layOut();
}

$("#previous").addEventListener("click", () => turn(-1));
$("#next").addEventListener("click", () => turn(1));
$("#hold").addEventListener("click", () => {
  $("#hold").setAttribute("aria-pressed", String(!isHeld()));
  turn(0);
});
$("#showing").addEventListener("change", () => {
  at = 0;
  layOut();
});
/* eslint-disable caishen/old-browsers -- the button is hidden where these are missing */
$("#full").hidden = !document.fullscreenEnabled;
$("#full").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : $("html").requestFullscreen(),
);
/* eslint-enable caishen/old-browsers */
addEventListener("keydown", ({ key, target }) => {
  const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  if (by && target !== $("#showing")) turn(by);
});
new ResizeObserver(layOut).observe(board);
turn(0);
followFeed({ tournament: page.id }, read, (words) => {
  trouble = words;
  note();
});
