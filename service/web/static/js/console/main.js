// The console's sections. Each is a function that gives `{element, update}`, and the address after
// `#` chooses one. `update` draws what can change, and leaves alone whatever is being typed.
import { $, fill, h } from "../lib/dom.js";
import { followFeed } from "../lib/feed.js";
import { showProblem } from "../lib/feedback.js";
import { page, t } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { roomNotice } from "../printing/address.js";
import { accessSection } from "./access.js";
import { filesSection } from "./files.js";
import { formatWords, guide } from "./guide.js";
import { penaltiesSection } from "./penalties.js";
import { rosterSection } from "./roster.js";
import { roundsSection } from "./rounds.js";
import { setupSection } from "./setup.js";
import { sheetSection } from "./sheet.js";
import { standingsSection } from "./standings.js";
import { isDirector, isOfficial, refreshIfChanged, tournament, watch } from "./state.js";
import { totalsSection } from "./totals.js";

const REST_SECONDS = isOfficial ? 0.5 : 5;
const RETRY_SECONDS = 3;
const SECTIONS = [
  { key: "players", name: t("Players", "选手"), build: rosterSection },
  { key: "rounds", name: t("Rounds", "轮次"), build: roundsSection },
  { key: "standings", name: t("Standings", "排名"), build: standingsSection },
  isOfficial && { key: "penalties", name: t("Penalties", "处罚"), build: penaltiesSection },
  isOfficial && { key: "files", name: t("Files", "导出"), build: filesSection },
  isDirector && { key: "access", name: t("Access", "权限"), build: accessSection },
  isDirector && { key: "setup", name: t("Setup", "设置"), build: setupSection },
  isOfficial && { key: "totals", under: "rounds", build: totalsSection },
  isOfficial && { key: "sheet", under: "rounds", build: sheetSection },
].filter(Boolean);

const [trouble, steps] = [h("div", { role: "status" }), h("div.stack.tight")];
const room = isDirector && roomNotice(hideEmptyGuide);
let view;
let chosen;
let retry;

function firstSection() {
  if (tournament.finished) return "standings";
  return tournament.players.length < 4 ? "players" : "rounds";
}

function open() {
  const [key, ...numbers] = location.hash.slice(1).split("/");
  const find = (wanted) => SECTIONS.find((section) => section.key === wanted);
  chosen = find(key) ?? find(firstSection());
  if (!find(key)) history.replaceState(null, "", `#${chosen.key}`);
  view = chosen.build(...numbers.map(Number));
  fill($("#section"), view.element);
  const current = chosen.under ?? chosen.key;
  const tab = ({ key, name }) =>
    name && h("a", { href: `#${key}`, "aria-current": key === current ? "page" : null }, name);
  refill($("#sections"), SECTIONS.map(tab));
}

function hideEmptyGuide() {
  $("#guide").hidden = !$("#guide .notice");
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
