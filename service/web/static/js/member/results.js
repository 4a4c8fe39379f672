// Every result of a member's, newest first, each with the way to its replay.
import { api } from "../lib/api.js";
import { $, badge, h, points } from "../lib/dom.js";
import { day, page, t } from "../lib/page.js";
import { action } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { CASUAL, COMMA, provisionalBadge } from "../lib/words.js";
import { POINTS, rounded, statusBadge, UNPLACED } from "../tournament/words.js";
import { eventLink } from "./events.js";

const RESULTS = `/members/${page.member}/results`;
const [AT_FIRST, AT_A_TIME, MOST_ASKED] = [10, 50, 500];
const KINDS = { ...UNPLACED, penalty: t("Penalty", "罚分") };
let wanted = AT_FIRST;
let turn = 0;

const occasion = (row) => `${row.date} ${row.event}`;

function heading({ date, event, event_kind: kind, event_name: name, player }) {
  return h(
    "li.occasion",
    h("b", eventLink(kind, event, player, name ?? CASUAL)),
    h("span.muted.small", day(date)),
  );
}

function line(row) {
  const { place, players, match, others } = row;
  const words = place
    ? t(`Place ${place} of ${players}`, `第 ${place} 名${players === 4 ? "" : `（${players} 人）`}`)
    : KINDS[row.kind];
  const few = others.slice(0, 3).join(COMMA) + (others.length > 3 ? "…" : "");
  return h(
    "li",
    h(
      "div.grow",
      match ? h("a", { href: `/matches/${match}` }, words) : words,
      " ",
      !row.ended ? statusBadge("playing") : row.provisional && provisionalBadge(),
      row.totals_only && badge(t("Totals only", "仅总分")),
      h("span.under.muted", few),
    ),
    h("div.number", points(row.score), h("span.under.muted", `${POINTS} ${rounded(row.points)}`)),
  );
}

/** Reads all that are shown again, since a ruling may have changed any of them. */
export async function readResults(count = wanted) {
  const own = (turn += 1);
  const rows = [];
  wanted = count;
  let offset = 0;
  while (offset !== null && offset < count) {
    const limit = Math.min(count - offset, MOST_ASKED);
    const { results, next } = await api.get(RESULTS, { limit, offset: offset || null });
    rows.push(...results);
    offset = next;
  }
  if (own !== turn) return;
  const grouped = (row, at) => [
    (at === 0 || occasion(rows[at - 1]) !== occasion(row)) && heading(row),
    line(row),
  ];
  const older = () => readResults(rows.length + AT_A_TIME);
  $("#results").hidden = rows.length === 0;
  refill(
    $("#results"),
    h("h2", t("Results and replays", "历次成绩与回放")),
    h("ul.plain.results", rows.map(grouped)),
    offset !== null && action(t("Show older results", "显示更早的成绩"), older, ".quiet"),
  );
}
