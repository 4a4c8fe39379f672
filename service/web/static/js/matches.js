// The list of matches. The address holds the filters.
import { api, withQuery } from "./lib/api.js";
import { $, badge, fill, h, points } from "./lib/dom.js";
import { busy, showProblem } from "./lib/feedback.js";
import { t, when } from "./lib/page.js";
import { counted, presetName, provisionalBadge, verdictBadge } from "./lib/words.js";

const PAGE_SIZE = 25;
// Filters that other pages link with, and the form has no field for.
const LINKED = ["tournament", "submission", "player_id"];

const form = $("#filters");
const asked = new URLSearchParams(location.search);
let cursor = null;
let loads = 0;

const filters = () => ({
  ...Object.fromEntries(LINKED.map((name) => [name, asked.get(name)])),
  ...Object.fromEntries(new FormData(form)),
});

/** Where the reader's own day begins, which is not where UTC's does. */
function midnight(date, daysLater = 0) {
  const moment = new Date(`${date}T00:00`);
  moment.setDate(moment.getDate() + daysLater);
  return moment.toISOString();
}

function row(match) {
  const hands = counted(match.hands, "hand", "局");
  return h(
    "li",
    h(
      "a",
      { href: `/matches/${match.id}` },
      h(
        "div",
        h("b", match.title || when(match.created)),
        h(
          "div.muted.small",
          [
            match.title && when(match.created),
            presetName(match.rules),
            match.hands > 0 && hands.replace(" ", "\u00a0"),
          ]
            .filter(Boolean)
            .join(" · "),
        ),
      ),
      h(
        "div.four",
        match.players.map((name, seat) =>
          h("div", h("span", name), points(match.official_totals[seat])),
        ),
      ),
      h(
        "div.row.end",
        !match.ended && badge(t("In play", "进行中")),
        match.provisional && provisionalBadge(),
        verdictBadge(match),
      ),
    ),
  );
}

async function load(after = null) {
  const mine = ++loads;
  const { from, to, ...query } = filters();
  const dates = { since: from && midnight(from), until: to && midnight(to, 1) };
  const { matches, next } = await api.get("/matches", {
    ...query,
    ...dates,
    cursor: after,
    limit: PAGE_SIZE,
  });
  if (mine !== loads) return;
  if (!after) fill($("#matches"));
  $("#matches").append(...matches.map(row));
  cursor = next;
  $("#more").hidden = !next;
  $("#clear").hidden = !location.search;
  $("#status").hidden = $("#matches").hasChildNodes();
  $("#status").textContent = location.search
    ? t("No match fits these filters.", "没有符合条件的对局。")
    : t("There are no matches yet.", "还没有对局。");
}

function filter(event) {
  event?.preventDefault();
  if (!form.checkValidity()) return;
  history.replaceState(null, "", withQuery("/matches", filters()));
  load().catch(showProblem);
}

for (const field of form.elements) {
  if (field.type === "checkbox") field.checked = asked.get(field.name) === "true";
  else field.value = asked.get(field.name) ?? "";
  if (!field.checkValidity()) field.value = "";
}
form.addEventListener("change", filter);
form.addEventListener("submit", filter);
$("#more").addEventListener("click", ({ currentTarget }) =>
  busy(currentTarget, () => load(cursor)),
);
filter();
