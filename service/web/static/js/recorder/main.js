// The table recorder.
import { $, $$, h } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { runClock } from "./clock.js";
import { askAboutRefusal } from "./conflict.js";
import { askConfirmation, endButton } from "./ending.js";
import { askDealer, askWinner } from "./hands.js";
import { forgetOtherMatches, keep, kept } from "./kept.js";
import { askMove } from "./moves.js";
import { connect, firstRefused, link } from "./outbox.js";
import { areAllIn, positionOf } from "./position.js";
import { home, show, stage } from "./stage.js";
import { drawLink, drawStatus } from "./status.js";
import { callReferee, undo } from "./thumb.js";

let onStage = null;

function homeScreen(state, position, refused) {
  const { pad, mode } = state;
  if (refused) return askAboutRefusal(state, refused);
  if (position.isOver) return askConfirmation(state);
  const ending = areAllIn(pad, position) && [
    h("p.notice", t(`All ${pad.hands_due} hands are in.`, `${pad.hands_due} 局已全部记完。`)),
    endButton({ class: "primary large" }),
  ];
  if (position.asksDealer) return [ending, askDealer(pad, position)];
  return [ending, mode === "moves" ? askMove(pad, position) : askWinner(pad, position)];
}

function draw() {
  const state = kept();
  drawLink(state.queue);
  if (!state.pad) return;
  const [position, refused] = [positionOf(state), firstRefused()];
  const { undoable } = position;
  drawStatus(state, refused ? { ...positionOf({ ...state, queue: [] }), undoable } : position);
  $("#modes").hidden = position.isOver;
  for (const tab of $$("#modes button")) tab.ariaCurrent = tab.value === state.mode ? "true" : null;
  $("#undo").disabled = !position.undoable || state.pad.locked;
  $("#call").disabled = false;
  if (!stage.isHome) return;
  // A retry that changes nothing must not replace the button under a finger.
  const basis = JSON.stringify([
    state.pad.report,
    position,
    state.mode,
    refused?.key,
    state.queue.length,
  ]);
  if (basis !== onStage) show(homeScreen(state, position, refused));
  onStage = basis;
}

stage.onHome = () => {
  onStage = null;
  draw();
};
link.onChange = draw;

$("#undo").addEventListener("click", undo);
$("#call").addEventListener("click", callReferee);
for (const tab of $$("#modes button")) {
  tab.addEventListener("click", () => {
    keep({ mode: tab.value });
    home();
  });
}

forgetOtherMatches();
connect();
if (page.tournament_id) runClock();
