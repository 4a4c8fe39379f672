// The time left in the match's round, and its bell.
import { api } from "../lib/api.js";
import { $, fill, icon } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { poll } from "../lib/polling.js";
import { timeLeft } from "../tournament/clock.js";
import { buzz } from "./buzz.js";
import { keep, kept } from "./kept.js";
import { refresh } from "./link.js";

const READ_SECONDS = 10;

let version;
let openRound;
let table;

/** The table's extra time is read again only after the director or a referee has done something. */
async function read() {
  const path = `/tournaments/${page.tournament_id}`;
  const brief = await api.get(path, { brief: true });
  const [round, at] = [brief.rounds.find(({ state }) => state === "open"), Date.now()];
  if (round?.clock && brief.version !== version) {
    const { tables } = await api.get(`${path}/rounds/${round.round}`);
    [version, table] = [brief.version, tables.find(({ match }) => match === page.match_id)];
  }
  if (round?.round !== openRound) await refresh(); // the pad says whether its round has closed
  openRound = round?.round;
  const clock = table && round?.clock;
  keep({ clock: clock && { ...clock, readAt: at, extraMinutes: table.extra_minutes } });
}

function draw() {
  const { clock, pad } = kept();
  const [face, bell] = [$("#clock"), $("#bell")];
  face.hidden = !clock || !pad || pad.report.ended;
  if (face.hidden) return (bell.hidden = true);
  const { left, digits } = timeLeft(clock, clock.readAt, clock.extraMinutes);
  fill(face, icon("clock"), " ", digits, !clock.running && t(" stopped", " 未计时"));
  face.classList.toggle("bad", left === 0);
  if (left === 0 && bell.hidden) buzz();
  bell.hidden = left > 0;
}

export function runClock() {
  poll(READ_SECONDS, read, () => {}); // with no network, the last reading runs on
  setInterval(draw, 500);
}
