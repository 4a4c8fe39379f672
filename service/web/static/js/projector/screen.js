// Shows slides on the room's screen, and turns them by itself or by hand.
import { $, fill, h } from "../lib/dom.js";
import { fitNames } from "./fitting.js";

const SLIDE_SECONDS = 10;
const board = $("#board");

/** @type {any[]} */
let [slides, waiting, trouble] = [[], null, null];
let at = 0;
let turning;

const isHeld = () => $("#hold").getAttribute("aria-pressed") === "true";

/** In lines of text, down and across. It clears the screen, so `present` must follow. */
export function measureRoom() {
  const line = $(".line", fill(board, h("div.line"))).getBoundingClientRect().height;
  return { lines: board.clientHeight / line, width: board.clientWidth / line };
}

/** `words` are shown while there is no slide. */
export function present(all, words) {
  [slides, waiting] = [all, words];
  show();
}

export function rewind() {
  at = 0;
}

export function showTrouble(words) {
  trouble = words;
  note();
}

export const onResize = (layOut) => new ResizeObserver(layOut).observe(board);

function show() {
  at = slides.length ? (at + slides.length) % slides.length : 0;
  const slide = slides[at];
  fill(board, slide ? slide.draw() : waiting && h("p.waiting", waiting));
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
  show();
}

$("#previous").addEventListener("click", () => turn(-1));
$("#next").addEventListener("click", () => turn(1));
$("#hold").addEventListener("click", () => {
  $("#hold").setAttribute("aria-pressed", String(!isHeld()));
  turn(0);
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
turn(0);
