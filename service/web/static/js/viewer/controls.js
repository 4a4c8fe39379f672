// The buttons, keys, swipes and settings that move the viewer.
import { $, h } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { redraw } from "../lib/redraw.js";
import { handName } from "../lib/words.js";
import { stepLabel } from "../table/match.js";
import { DEALT, LAST } from "./cursor.js";

const KINDS = { c: "claim", f: "finding", r: "ruling" };
const CLAIMS = ["chi", "pung", "kong"];
const SWIPE_PIXELS = 40;
const BEATS_AT_AN_OUTCOME = 4;

let autoplay = null;

function stopPlaying() {
  clearTimeout(autoplay);
  autoplay = null;
  $("#play").setAttribute("aria-pressed", false);
  $("#did").setAttribute("aria-live", "polite");
}

function play(cursor, beats = 0) {
  $("#play").setAttribute("aria-pressed", true);
  $("#did").setAttribute("aria-live", "off");
  const mine = setTimeout(async () => {
    const wasOver = cursor.state?.result;
    await cursor.step(1).catch((problem) => (stopPlaying(), showProblem(problem)));
    if (autoplay !== mine) return;
    if (cursor.isAtEnd) stopPlaying();
    else play(cursor, cursor.state.result && !wasOver ? BEATS_AT_AN_OUTCOME : 1);
  }, beats * $("#pace").value);
  autoplay = mine;
}

/** A listener that stops autoplay, and shows a failed load as a toast. */
const moving = (move) => async (event) => {
  stopPlaying();
  try {
    await move(event);
  } catch (problem) {
    showProblem(problem);
  }
};

function buttonFor({ key, shiftKey }) {
  const kind = KINDS[key.toLowerCase()];
  if (kind) return `#${shiftKey ? "previous" : "next"}-${kind}`;
  const way = { ArrowLeft: "#previous", ArrowRight: "#next" }[key];
  return way ? way + (shiftKey ? "-hand" : "") : key === " " && "#play";
}

function listenToKeys(cursor) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isTyping = target.closest("dialog, select, textarea, input:not([type=checkbox], [type=range])");
    const isPressing = key === " " && target.closest("button, summary, [type=checkbox]");
    if (isTyping || isPressing || event.ctrlKey || event.metaKey || event.altKey || !cursor.loaded) return;
    if (key === "Home" || key === "End") moving(() => cursor.show(key === "End" ? LAST(cursor.loaded.steps) : 0))();
    else if (buttonFor(event)) $(buttonFor(event)).click();
    else return;
    event.preventDefault();
  });
}

function listenToSwipes() {
  let start;
  $("#board").addEventListener("pointerdown", (event) => (start = event));
  $("#board").addEventListener("pointerup", ({ clientX, clientY, pointerId }) => {
    if (start?.pointerId !== pointerId) return;
    const across = clientX - start.clientX;
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(clientY - start.clientY))) $(across < 0 ? "#next" : "#previous").click();
    start = null;
  });
}

function listenToSettings(cursor) {
  const { settings } = cursor;
  const set = (id, read, apply) =>
    $(id).addEventListener("change", moving(({ target }) => target.reportValidity() && apply(Object.assign(settings, read(target)))));
  const [load, reload] = [() => cursor.load(), () => cursor.reload()];
  set("#seat", ({ value }) => ({ seat: Number(value) }), load);
  set("#hide", ({ checked }) => ({ hide: checked }), load);
  set("#hints", ({ checked }) => ({ hints: checked }), load);
  set("#version", ({ value }) => ({ version: Number(value) }), reload);
  set("#view", ({ value }) => {
    const version = value === "version" ? cursor.source.report.version : null;
    Object.assign($("#version"), { value: version, max: version, hidden: !version });
    return { view: value === "recorded" ? value : null, version };
  }, reload);
  $("#hide").checked = settings.hide;
  $("#hints").checked = settings.hints;
  $("#view").value = settings.version ? "version" : (settings.view ?? "");
  Object.assign($("#version"), { value: settings.version, hidden: !settings.version });
}

export function listen(cursor, onLink) {
  const on = (id, type, move) => $(id).addEventListener(type, moving(move));
  for (const [way, by] of [["previous", -1], ["next", 1]]) {
    on(`#${way}`, "click", () => cursor.step(by));
    on(`#${way}-hand`, "click", () => cursor.go(cursor.loaded.hand + by, DEALT));
    for (const kind of Object.values(KINDS)) {
      on(`#${way}-${kind}`, "click", () => cursor.goToStep(stepLabel(cursor.state.jumps[way][kind]), cursor.loaded.hand + by));
    }
  }
  on("#hand", "change", ({ target }) => cursor.go(Number(target.value), DEALT));
  on("#slider", "input", ({ target }) => cursor.show(Number(target.value)));
  on("#to-live", "click", () => cursor.go(Infinity, LAST));
  $("#play").addEventListener("click", () => (autoplay ? stopPlaying() : play(cursor)));
  $(".side").addEventListener("click", (event) => {
    const link = event.target.closest("a[data-step], a[data-hand]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moving(() => onLink(link.dataset))();
  });
  listenToKeys(cursor);
  listenToSwipes();
  listenToSettings(cursor);
}

function markOf({ event, findings }) {
  if (findings.length) return "mark-finding";
  return event.type === "ruling" ? "mark-ruling" : CLAIMS.includes(event.type) && "mark-claim";
}

export function drawControls({ source, loaded, state, index, settings, isAtEnd, isFollowing }) {
  const players = state?.players ?? source.report.players;
  redraw($("#seat"), players, () => players.map((name, seat) => h("option", { value: seat }, t(`Seat: ${name}`, `${name}的视角`))));
  $("#seat").value = settings.seat;
  $("#to-live").hidden = !source.isLive || isFollowing;
  $(".stage").classList.toggle("unplayed", !state);
  if (!state) return;
  const last = LAST(loaded.steps);
  redraw($("#hand"), [source.hands], () => source.report.hands.map(({ hand }) => h("option", { value: hand }, handName(hand))));
  redraw($("#marks"), [loaded], () => loaded.steps.map((one, at) => markOf(one) && h("i", { class: markOf(one), style: { left: `${(100 * at) / last}%` } })));
  $("#hand").value = loaded.hand;
  Object.assign($("#slider"), { max: last, value: index }).setAttribute("aria-valuetext", state.did);
  const removed = state.removed_by && t(` (taken out at step ${state.removed_by})`, `（已在第 ${state.removed_by} 步撤销）`);
  redraw($("#did"), [state], () => [h(removed ? "s" : "span", state.did), removed]);
  $("#place").textContent = t(`Step ${stepLabel(state)}`, `第 ${stepLabel(state)} 步`);
  $("#previous").disabled = loaded.hand === 1 && index === 0;
  $("#next").disabled = $("#play").disabled = isAtEnd;
  $("#previous-hand").disabled = loaded.hand === 1;
  $("#next-hand").disabled = loaded.hand >= source.hands;
  for (const way of ["previous", "next"]) {
    for (const kind of Object.values(KINDS)) $(`#${way}-${kind}`).disabled = !state.jumps[way][kind];
  }
}
