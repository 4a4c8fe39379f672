// The table recorder.
import { $, $$ } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { albumOf } from "../photos/album.js";
import { photoCard } from "../photos/gallery.js";
import { runClock } from "./clock.js";
import { askAboutRefusal } from "./conflict.js";
import { askConfirmation, askToEnd, extraHandWarning } from "./ending.js";
import { endedHandWarning } from "./false_win.js";
import { askDealer, askWinner } from "./hands.js";
import { askAboutHeld, lacksAHand } from "./held.js";
import { forgetOldMatches, keep, kept } from "./kept.js";
import { followPad, link } from "./link.js";
import { askMove } from "./moves.js";
import { delivered, firstRefused, keepSending } from "./outbox.js";
import { areAllIn, positionOf } from "./position.js";
import { callAttention, home, show, stage } from "./stage.js";
import { drawLink, drawStatus } from "./status.js";
import { callReferee, undo } from "./thumb.js";

let onStage = null;
let askedAbout;

function entryScreen(state, position) {
  const { pad, mode } = state;
  if (position.isOver) return askConfirmation(state);
  const ended = endedHandWarning(pad, position);
  if (areAllIn(state, position)) return [ended, askToEnd(pad, position)];
  const warning = position.hand > pad.last_hand && extraHandWarning(pad);
  if (position.asksDealer) return [warning, ended, askDealer(pad, position)];
  const takesMoves = mode === "moves" && position.empty === null;
  return [warning, takesMoves ? askMove(pad, position) : askWinner(pad, position)];
}

function homeScreen(state, position, refused) {
  if (refused) return askAboutRefusal(state, refused);
  const question = askAboutHeld(state, position);
  return [question, (!question || lacksAHand(state, position)) && entryScreen(state, position)];
}

function draw() {
  const state = kept();
  drawLink(state);
  if (!state.pad) return;
  albumOf().follow(state.pad.report);
  const refused = firstRefused();
  // The queue was made on another sheet than this one, so it cannot carry this one on.
  const position = positionOf(refused ? { ...state, queue: [] } : state);
  drawStatus(state, position);
  $("#modes").hidden = position.isOver || position.empty !== null;
  for (const tab of $$("#modes button")) tab.ariaCurrent = tab.value === state.mode ? "true" : null;
  $("#undo").disabled =
    !position.undoable || state.pad.locked || Boolean(refused) || state.held.length > 0;
  $("#call").disabled = false;
  if (!stage.isHome) return stage.onNews();
  // A retry that changes nothing must not replace the button under a finger.
  const basis = JSON.stringify([
    state.pad.report,
    position,
    state.mode,
    refused?.key,
    state.queue.length,
    state.held.length,
    state.lost.length,
  ]);
  if (basis !== onStage) show(homeScreen(state, position, refused));
  onStage = basis;
  const waiting = (refused ?? state.held[0])?.key;
  if (waiting && waiting !== askedAbout) callAttention();
  askedAbout = waiting;
}

stage.onHome = () => {
  onStage = null;
  draw();
};
link.onChange = draw;
albumOf().addEventListener("change", () => drawLink(kept()));
$(".working").append(photoCard({ current: () => positionOf(kept()).hand }));

$("#undo").addEventListener("click", undo);
$("#call").addEventListener("click", callReferee);
for (const tab of $$("#modes button")) {
  tab.addEventListener("click", () => {
    keep({ mode: tab.value });
    home();
  });
}

// The browser keeps this page for one set of sign-ins, and another tab may have added to them.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) fetch(location.href).catch(() => {});
});

forgetOldMatches();
followPad(delivered);
keepSending();
if (page.tournament_id) runClock();
