// Runs a page of sections. Each is a function that gives `{element, update}`, and the address after
// `#` chooses one. `update` draws what can change, and leaves alone whatever is being typed.
import { $, fill, h } from "../lib/dom.js";
import { followFeed } from "../lib/feed.js";
import { showProblem } from "../lib/feedback.js";
import { page } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { roomNotice } from "../printing/address.js";
import { isDirector, isOfficial, refreshIfChanged, tournament, watch } from "./state.js";

const REST_SECONDS = isOfficial ? 0.5 : 5;
const RETRY_SECONDS = 3;

function hideEmptyGuide() {
  $("#guide").hidden = !$("#guide .notice");
}

/** Each of `sections` is `{key, name, build}`, or `{key, under, build}` for one with no tab. */
export function runSections({ sections, firstSection, formatWords, guide }) {
  const offered = sections.filter(Boolean);
  const [trouble, steps] = [h("div", { role: "status" }), h("div.stack.tight")];
  const room = isDirector && roomNotice(hideEmptyGuide);
  let view;
  let chosen;
  let retry;

  function open() {
    const [key, ...numbers] = location.hash.slice(1).split("/");
    const find = (wanted) => offered.find((section) => section.key === wanted);
    chosen = find(key) ?? find(firstSection());
    if (!find(key)) history.replaceState(null, "", `#${chosen.key}`);
    view = chosen.build(...numbers.map(Number));
    fill($("#section"), view.element);
    const current = chosen.under ?? chosen.key;
    const tab = ({ key, name }) =>
      name && h("a", { href: `#${key}`, "aria-current": key === current ? "page" : null }, name);
    refill($("#sections"), offered.map(tab));
  }

  function draw() {
    if (!view) open();
    $("#name").textContent = tournament.setup.name;
    $("#format").textContent = formatWords();
    refill(steps, isOfficial && !chosen.under && [room, guide(location.hash)]);
    hideEmptyGuide();
    clearTimeout(retry);
    Promise.resolve(view.update?.()).catch((problem) => {
      // A section whose own request was lost asks again, although the tournament has not changed.
      if (problem.isTemporary) retry = setTimeout(draw, 1000 * RETRY_SECONDS);
      else showProblem(problem);
    });
  }

  function showTrouble(words) {
    fill(trouble, words && notice("bad", words));
    hideEmptyGuide();
  }

  addEventListener("hashchange", () => {
    if (!tournament || location.hash === "#main") return;
    view = null;
    draw();
  });
  watch(draw);
  fill($("#guide"), trouble, steps);
  followFeed({ tournament: page.id }, refreshIfChanged, showTrouble, { rest: REST_SECONDS });
}
