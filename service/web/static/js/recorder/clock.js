// The time left in the match's round, and its bell.
import { Problem, api } from "../lib/api.js";
import { $, fill, icon } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { buzz } from "./buzz.js";
import { keep, kept } from "./kept.js";

const READ_SECONDS = 10;

let number;

async function read() {
  const path = `/tournaments/${page.tournament_id}`;
  const isOurs = (table) => table.match === page.match_id;
  try {
    const rounds = number
      ? [await api.get(`${path}/rounds/${number}`)]
      : (await api.get(path)).rounds;
    const round = rounds.find((each) => each.tables.some(isOurs));
    if (!round) return;
    number = round.round;
    const { clock, state, tables } = round;
    const left = clock && clock.seconds_left + 60 * tables.find(isOurs).extra_minutes;
    keep({ clock: clock && state === "open" && { left, running: clock.running, at: Date.now() } });
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem; // the last reading runs on
  }
  setTimeout(read, 1000 * READ_SECONDS);
}

function draw() {
  const { clock, pad } = kept();
  const [face, bell] = [$("#clock"), $("#bell")];
  face.hidden = !clock || !pad || pad.report.ended;
  if (face.hidden) return (bell.hidden = true);
  const elapsed = clock.running ? (Date.now() - clock.at) / 1000 : 0;
  const left = Math.max(0, Math.ceil(clock.left - elapsed));
  const digits = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  fill(face, icon("clock"), " ", digits, !clock.running && t(" stopped", " 未计时"));
  face.classList.toggle("bad", left === 0);
  if (left === 0 && bell.hidden) buzz();
  bell.hidden = left > 0;
}

export function runClock() {
  read();
  setInterval(draw, 500);
}
