// The one part of the page that takes input. It shows the home screen, or a step of an entry.
import { $, fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { last } from "../lib/values.js";
import { buzz } from "./buzz.js";
import { followSteps } from "./history.js";
import { inView, post } from "./outbox.js";

// Screens change under the thumb, so the second half of a double tap must not land on the next.
const SETTLE_MILLISECONDS = 250;

const element = $("#stage");
let steps = [];
let seen;
const keepHistory = followSteps(() => steps.length, backTo);

export const stage = {
  onHome: () => {},
  /** The pad may have changed under a step of an entry. */
  onNews: () => {},
  get isHome() {
    return steps.length === 0;
  },
  /** What the recorder was looking at when they began this entry. */
  get seen() {
    return steps.length === 0 ? inView() : seen;
  },
};

export const tap = (words, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, words);

/** An answer to a question that has taken the home screen's place. */
export const decision = (words, act, look = "") =>
  tap(words, () => [act(), home()], { class: `large ${look}` });

/** Keeps the focus on the same button, or else in the stage, where a redraw would lose it. */
export function show(...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const nodes = children.flat(Infinity).filter(Boolean);
  const isInPlace = nodes.length === 1 && element.children.length === 1 && nodes[0].isConnected;
  if (!isInPlace) fill(element, nodes);
  if (focused instanceof HTMLElement)
    (focused.isConnected ? focused : element).focus({ preventScroll: true });
}

/** Nothing more is sent until a question is answered, so it must not wait off the screen. */
export function callAttention() {
  scrollTo(0, 0);
  buzz();
}

function settle() {
  element.classList.add("settling");
  setTimeout(() => element.classList.remove("settling"), SETTLE_MILLISECONDS);
}

function redraw() {
  keepHistory();
  $(".working").classList.toggle("in-step", !stage.isHome);
  if (stage.isHome) stage.onHome();
  else show(last(steps));
  element.focus({ preventScroll: true });
  if (element.getBoundingClientRect().top < 0) scrollTo(0, 0);
  settle();
}

function backTo(depth) {
  steps = steps.slice(0, depth);
  redraw();
}

const back = () => backTo(steps.length - 1);

export function step(title, ...body) {
  if (stage.isHome) seen = inView();
  const backwards = tap(icon("previous"), back, {
    class: "quiet",
    "aria-label": t("Back", "返回"),
  });
  steps.push(h("div.stack.step", h("div.title", backwards, h("h2", title)), body));
  redraw();
}

export const home = () => backTo(0);

/**
 * Queues the entry that the steps so far have made.
 * @param {import("./outbox.js").Made} entry
 */
export function finish(entry) {
  post(entry, stage.seen);
  home();
}

element.addEventListener("keydown", ({ key }) => key === "Escape" && !stage.isHome && back());
