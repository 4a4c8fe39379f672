// Shows on the controls where the viewer stands.
import { $, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { handName } from "../lib/words.js";
import { stepLabel } from "../table/match.js";
import { JUMPS } from "./controls.js";
import { LAST } from "./cursor.js";
import { isClaim } from "./source.js";

function markOf(state) {
  if (state.findings.length) return "mark-finding";
  return state.event.type === "ruling" ? "mark-ruling" : isClaim(state) && "mark-claim";
}

export function drawTransport({ source, loaded, state, index, settings, isAtEnd, isFollowing }) {
  const { players } = state;
  redraw($("#seat"), players, () =>
    players.map((name, seat) => h("option", { value: seat }, t(`Seat: ${name}`, `${name}的视角`))),
  );
  $("#seat").value = settings.seat;
  $("#to-live").hidden = !source.isLive || isFollowing;
  $(".stage").classList.toggle("unplayed", source.hands === 0);
  const last = LAST(loaded.steps);
  redraw($("#hand"), [source.hands], () =>
    source.report.hands.map(({ hand }) => h("option", { value: hand }, handName(hand))),
  );
  redraw($("#marks"), [loaded], () =>
    loaded.steps.map(
      (one, at) =>
        markOf(one) &&
        h("i", { class: markOf(one), style: { left: `${(100 * at) / (last || 1)}%` } }),
    ),
  );
  $("#hand").value = Math.max(loaded.hand, 1);
  Object.assign($("#slider"), { max: last, value: index }).setAttribute(
    "aria-valuetext",
    state.did,
  );
  const removed =
    state.removed_by &&
    t(` (taken out at step ${state.removed_by})`, `（已在第 ${state.removed_by} 步撤销）`);
  redraw($("#did"), [state], () => [h(removed ? "s" : "span", state.did), removed]);
  $("#place").textContent = t(`Step ${stepLabel(state)}`, `第 ${stepLabel(state)} 步`);
  $("#previous").disabled = !state.jumps.previous.step;
  $("#next").disabled = $("#play").disabled = isAtEnd;
  $("#previous-hand").disabled = loaded.hand <= 1;
  $("#next-hand").disabled = loaded.hand >= source.hands;
  for (const way of ["previous", "next"]) {
    for (const kind of Object.values(JUMPS))
      $(`#${way}-${kind}`).disabled = !source.jump(state, way, kind);
  }
}
