// The screen for the room. It turns its own pages, and shows only what players may see.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { poll } from "../lib/polling.js";
import { clockFace } from "../tournament/clock.js";
import { seatingSlides, standingsSlides } from "./slides.js";

const AT = `/tournaments/${page.id}`;
const POLL_SECONDS = 3;
const SLIDE_SECONDS = 10;
const board = $("#board");

let [tournament, standings, trouble] = [null, null, null];
let slides = [];
let at = 0;
let turning;

const isUnstarted = ({ status }) => !status || status === "missing";
const openRound = () => tournament.rounds.find((round) => round.state === "open");

function roundToSeat() {
  const next = tournament.rounds[tournament.round];
  return openRound() ?? (next?.state === "planned" && !next.stale ? next : null);
}

function layOut() {
  if (!tournament) return;
  const line = fill(board, h("div.line")).firstChild.getBoundingClientRect().height;
  const room = { lines: board.clientHeight / line, width: board.clientWidth / line };
  const names = new Map(tournament.players.map(({ id, label }) => [id, label]));
  const [round, showing] = [roundToSeat(), $("#showing").value];
  const seating = round ? seatingSlides(round, (id) => names.get(id), room) : [];
  const ranking = standings ? standingsSlides(standings, tournament.finished, room) : [];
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
  $("#heading").textContent = slide?.heading ?? "";
  $("#count").textContent = slides.length > 1 ? `${at + 1} / ${slides.length}` : "";
  note();
}

function note() {
  const provisional = slides[at]?.isProvisional ? t("* provisional", "* 暂定") : "";
  $("#note").textContent = trouble ?? provisional;
}

function turn(by) {
  clearInterval(turning);
  if ($("#hold").ariaPressed !== "true") turning = setInterval(() => turn(1), 1000 * SLIDE_SECONDS);
  at += by;
  if (tournament) show();
}

async function read() {
  const brief = await api.get(AT, { brief: true });
  const clock = brief.rounds.find((round) => round.state === "open")?.clock;
  fill($("#clock"), clock && clockFace(clock, Date.now()));
  if (brief.revision === tournament?.revision) return;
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
$("#hold").addEventListener("click", ({ currentTarget: hold }) => {
  hold.ariaPressed = String(hold.ariaPressed !== "true");
  turn(0);
});
$("#showing").addEventListener("change", () => {
  at = 0;
  layOut();
});
$("#full").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : $("html").requestFullscreen(),
);
addEventListener("keydown", ({ key, target }) => {
  const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  if (by && !target.matches("select")) turn(by);
});
new ResizeObserver(layOut).observe(board);
turn(0);
poll(POLL_SECONDS, read, (words) => {
  trouble = words;
  note();
});
