// A downloaded file. After `#`, its address names a match, and then holds what the viewer's does.
import { api } from "../lib/api.js";
import { $, $$ } from "../lib/dom.js";
import { page } from "../lib/page.js";
import { answersFrom } from "./answers.js";

const replays = $$("script[data-match]");

function chosen() {
  if (!$("#back")) return replays[0];
  const wanted = new URLSearchParams(location.hash.slice(1)).get("match");
  return replays.find(({ dataset }) => dataset.match === wanted);
}

function prepareViewer({ dataset, textContent }) {
  page.match_id = dataset.match;
  api.get = answersFrom(textContent);
  $("main").replaceChildren($("#viewer").content);
  $("main").className = "wide viewer loading";
  document.title = $("h1").textContent = dataset.title;
  if ($("#back")) Object.assign($("#back"), { hidden: false, hash: `at-${dataset.match}` });
  scrollTo(0, 0);
}

/** `runViewer` can run only once, so leaving a match loads the file again. */
export function start(runViewer) {
  function open() {
    if (page.match_id) return location.reload();
    const replay = chosen();
    if (!replay) return $(":target")?.scrollIntoView({ block: "center" });
    prepareViewer(replay);
    return runViewer();
  }
  history.scrollRestoration = "manual";
  addEventListener("hashchange", open);
  $("#unscripted")?.remove();
  open();
}
