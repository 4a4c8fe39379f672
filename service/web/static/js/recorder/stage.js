// The one part of the page that takes input. It shows the home screen, or a step of an entry.
import { $, fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { kept } from "./kept.js";
import { post } from "./outbox.js";

// Screens change under the thumb, so the second half of a double tap must not land on the next.
const SETTLE_MILLISECONDS = 250;

const element = $("#stage");
let steps = [];
let seen;

export const stage = {
  onHome: () => {},
  get isHome() {
    return steps.length === 0;
  },
  /** The version that the recorder was looking at when they began this entry. */
  get seen() {
    return Math.max(seen, kept().base);
  },
};

export const tap = (words, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, words);

/** Keeps the focus on the same button, or else in the stage, where a redraw would lose it. */
export function show(...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const nodes = children.flat(Infinity).filter(Boolean);
  const isInPlace = nodes.length === 1 && element.children.length === 1 && nodes[0].isConnected;
  if (!isInPlace) fill(element, nodes);
  if (focused) (focused.isConnected ? focused : element).focus({ preventScroll: true });
}

function settle() {
  element.classList.add("settling");
  setTimeout(() => element.classList.remove("settling"), SETTLE_MILLISECONDS);
}

function redraw() {
  if (stage.isHome) stage.onHome();
  else show(steps.at(-1));
  element.focus({ preventScroll: true });
  if (element.getBoundingClientRect().top < 0) scrollTo(0, 0);
  settle();
}

function back() {
  steps.pop();
  redraw();
}

export function step(title, ...body) {
  if (stage.isHome) seen = kept().pad.report.version;
  const backwards = tap(icon("previous"), back, {
    class: "quiet",
    "aria-label": t("Back", "返回"),
  });
  steps.push(h("div.stack.step", h("div.title", backwards, h("h2", title)), body));
  redraw();
}

export function home() {
  steps = [];
  redraw();
}

/** Queues the entry that the steps so far have made. */
export function finish(entry) {
  post(entry, stage.isHome ? undefined : stage.seen);
  home();
}

element.addEventListener("keydown", ({ key }) => key === "Escape" && !stage.isHome && back());
