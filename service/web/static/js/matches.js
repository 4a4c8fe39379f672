// The list of matches. The address holds the filters, and the history entry the reader's place.
import { api, MAX_PAGE_SIZE, Problem, withQuery } from "./lib/api.js";
import { $, $$, badge, fill, h, points } from "./lib/dom.js";
import { busy } from "./lib/feedback.js";
import { day, page, t } from "./lib/page.js";
import { counted, presetName, provisionalBadge, verdictBadge } from "./lib/words.js";

const PAGE_SIZE = 25;
// Browsers refuse a page that rewrites its history entry many times a second.
const SETTLE_MS = 400;
// Filters that other pages link with, and the form has no field for.
const LINKED = ["tournament", "submission", "player_id"];

const form = $("#filters");
const asked = new URLSearchParams(location.search);
const list = $("#matches");
/** @type {any} The query that the list shows, and the cursor to its next page. */
let search;
let settling;

/** @returns {any} */
const filters = () => ({
  ...Object.fromEntries(LINKED.map((name) => [name, asked.get(name)])),
  ...Object.fromEntries($$("[name]", form).map((field) => [field.name, valueOf(field)])),
});
const valueOf = (field) =>
  field.type === "checkbox" && !field.checked ? null : field.value.trim();

function importedBadge({ public_key: key }) {
  const start = key.split(":")[1].slice(0, 8);
  return badge(t(`Imported, key ${start}…`, `导入，公钥 ${start}…`), "warn");
}

function row(match) {
  const hands = counted(match.hands, "hand", "局");
  return h(
    "li",
    { "data-match": match.id },
    h(
      "a",
      { href: `/matches/${match.id}${match.verdict === "flagged" ? "?at=fault" : ""}` },
      h(
        "div",
        h("b", match.title || day(match.date)),
        h(
          "div.muted.small",
          [
            match.title && day(match.date),
            presetName(match.rules),
            match.hands > 0 && hands.replace(" ", "\u00a0"),
          ]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      h(
        "div.four",
        match.players.map(
          (name, seat) =>
            (name || match.official_totals[seat] !== 0) &&
            h("div", h("span", name), points(match.official_totals[seat])),
        ),
      ),
      h(
        "div.row.end",
        match.imported && importedBadge(match.imported),
        !match.ended && badge(t("In play", "进行中")),
        match.provisional && provisionalBadge(),
        verdictBadge(match),
      ),
    ),
  );
}

function showStatus(words) {
  Object.assign($("#status"), { textContent: words, hidden: !words });
}

/** An answer to a search that another has since replaced is dropped. */
async function loadMore(own, limit = PAGE_SIZE) {
  const { matches, next } = await api.get("/matches", { ...own.query, cursor: own.cursor, limit });
  if (own !== search) return;
  own.cursor = next;
  list.append(...matches.map(row));
  $("#more").hidden = !next;
}

function keepPlace() {
  const rows = $$("li", list);
  const first = rows.find((each) => each.getBoundingClientRect().bottom > 0);
  if (!first || search.isLoading) return;
  const { top } = first.getBoundingClientRect();
  history.replaceState({ shown: rows.length, match: first.dataset.match, top }, "");
}

/** Goes by a row and not by a height, since newer matches may have come in above it. */
async function returnTo(own, { shown, match, top }) {
  const anchor = () => $$("li", list).find((each) => each.dataset.match === match);
  const hasMore = () => own === search && own.cursor;
  do await loadMore(own, Math.min(shown - list.childElementCount, MAX_PAGE_SIZE));
  while (hasMore() && list.childElementCount < shown);
  if (hasMore() && !anchor()) await loadMore(own);
  if (own === search) scrollBy(0, (anchor()?.getBoundingClientRect().top ?? top) - top);
}

async function startSearch(place = null) {
  const { player, ...others } = filters();
  const own = { query: { ...others, name: player }, cursor: null, isLoading: true };
  search = own;
  history.replaceState(place, "", withQuery("/matches", filters()));
  fill(list);
  $("#more").hidden = $("#retry").hidden = true;
  $("#clear").hidden = !location.search;
  showStatus(t("Loading…", "加载中…"));
  try {
    await (place ? returnTo(own, place) : loadMore(own));
    if (own === search) showStatus(list.hasChildNodes() ? "" : nothingFound());
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    if (own !== search) return;
    showStatus(problem.message);
    $("#retry").hidden = false;
  }
  own.isLoading = false;
}

const nothingFound = () =>
  location.search
    ? t("No match fits these filters.", "没有符合条件的对局。")
    : t("There are no matches yet.", "还没有对局。");

for (const field of form.elements) {
  if (field.type === "checkbox") field.checked = asked.get(field.name) === "true";
  else field.value = asked.get(field.name) ?? "";
  if (!field.checkValidity()) field.value = "";
}
for (const name of ["change", "submit"]) {
  form.addEventListener(name, (event) => {
    event.preventDefault();
    if (form.checkValidity()) startSearch();
  });
}
$("#retry").addEventListener("click", () => startSearch(history.state));
$("#more").addEventListener("click", () => busy($("#more"), () => loadMore(search)));
list.addEventListener("click", keepPlace);
addEventListener("scroll", () => {
  clearTimeout(settling);
  settling = setTimeout(keepPlace, SETTLE_MS);
});
history.scrollRestoration = "manual";
$("#other-cards")?.append(...page.otherCards.map(row));
startSearch(history.state);
