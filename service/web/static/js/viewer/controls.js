// The buttons, keys, swipes and settings that move the viewer.
import { $ } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { stepLabel } from "../table/match.js";
import { stopPlaying, togglePlaying } from "./autoplay.js";
import { DEALT, LAST } from "./cursor.js";

export const JUMPS = { c: "claim", f: "finding", r: "ruling" };
const SWIPE_PIXELS = 40;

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
  const kind = JUMPS[key.toLowerCase()];
  if (kind) return `#${shiftKey ? "previous" : "next"}-${kind}`;
  const way = { ArrowLeft: "#previous", ArrowRight: "#next" }[key];
  return way ? way + (shiftKey ? "-hand" : "") : key === " " && "#play";
}

function listenToKeys(cursor) {
  document.addEventListener("keydown", (/** @type {any} */ event) => {
    const { key, target } = event;
    const isTyping = target.closest(
      "dialog, select, textarea, input:not([type=checkbox]):not([type=range])",
    );
    const isPressing = key === " " && target.closest("button, summary, [type=checkbox]");
    if (isTyping || isPressing || event.ctrlKey || event.metaKey || event.altKey) return;
    const button = buttonFor(event);
    if (key === "Home" || key === "End")
      moving(() => cursor.show(key === "End" ? LAST(cursor.loaded.steps) : 0))();
    else if (button) $(button).click();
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
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(clientY - start.clientY)))
      $(across < 0 ? "#next" : "#previous").click();
    start = null;
  });
}

function listenToSettings(cursor) {
  const { settings } = cursor;
  const set = (id, read, apply) =>
    $(id).addEventListener(
      "change",
      moving(
        ({ target }) => target.reportValidity() && apply(Object.assign(settings, read(target))),
      ),
    );
  const [load, reload] = [() => cursor.load(), () => cursor.reload()];
  set("#seat", ({ value }) => ({ seat: Number(value) }), load);
  set("#hide", ({ checked }) => ({ hide: checked }), load);
  set("#hints", ({ checked }) => ({ hints: checked }), load);
  set("#version", ({ value }) => ({ version: Number(value) }), reload);
  set(
    "#view",
    ({ value }) => {
      const version = value === "version" ? cursor.source.report.version : null;
      Object.assign($("#version"), { value: version, max: version, hidden: !version });
      return { view: value === "recorded" ? value : null, version };
    },
    reload,
  );
  $("#hide").checked = settings.hide;
  $("#hints").checked = settings.hints;
  $("#view").value = settings.version ? "version" : (settings.view ?? "");
  Object.assign($("#version"), { value: settings.version, hidden: !settings.version });
}

export function listen(cursor, onLink) {
  const on = (id, type, move) => $(id).addEventListener(type, moving(move));
  for (const [way, by] of [
    ["previous", -1],
    ["next", 1],
  ]) {
    on(`#${way}`, "click", () => cursor.step(by));
    on(`#${way}-hand`, "click", () => cursor.go(cursor.loaded.hand + by, DEALT));
    for (const kind of Object.values(JUMPS)) {
      on(`#${way}-${kind}`, "click", () =>
        cursor.goToStep(
          stepLabel(cursor.source.jump(cursor.state, way, kind)),
          cursor.loaded.hand + by,
        ),
      );
    }
  }
  on("#hand", "change", ({ target }) => cursor.go(Number(target.value), DEALT));
  on("#slider", "input", ({ target }) => cursor.show(Number(target.value)));
  on("#to-live", "click", () => cursor.go(Infinity, LAST));
  $("#play").addEventListener("click", () => togglePlaying(cursor));
  $(".side").addEventListener("click", (/** @type {any} */ event) => {
    const link = event.target.closest("a[data-step], a[data-hand]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moving(() => onLink(link.dataset))();
  });
  listenToKeys(cursor);
  listenToSwipes();
  listenToSettings(cursor);
}
