// The tables of an opened round, and how far each has come.
import { badge, h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { action } from "../lib/parts.js";
import { counted } from "../lib/words.js";
import {
  BYE,
  statusBadge,
  STATUSES,
  tableName,
  UNPLACED,
  WIND_MARKS,
} from "../tournament/words.js";
import { hasUnsavedTyping } from "./drafts.js";
import { isOfficial, playerLink } from "./state.js";
import { tableMenu } from "./table_menu.js";

function progress({ status, hands, confirmed, extra_minutes: extra, empty_seats: empty }) {
  const totalsOnly = status !== "missing" && status !== "playing" && status !== "void";
  return [
    hands ? counted(hands, "hand", "局") : totalsOnly && t("Totals only", "仅有总分"),
    empty.length === 1 && t("table of three", "三人桌"),
    confirmed && t("confirmed", "已确认"),
    extra > 0 && t(`+${extra} min`, `加时 ${extra} 分钟`),
  ]
    .filter(Boolean)
    .join(" · ");
}

function links(round, table) {
  const named = (words) => ({ "aria-label": `${words} · ${tableName(table.table)}` });
  const link = (words, href) => h("a.button.small.quiet", { href, ...named(words) }, words);
  const more = t("More", "更多");
  const awaitsReferee = table.status === "flagged" || table.status === "disputed";
  return h(
    "div.row.links.no-print",
    isOfficial &&
      round.dealing === "table" &&
      link(t("Type in", "录入"), `#sheet/${round.round}/${table.table}`),
    isOfficial && awaitsReferee
      ? link(t("Desk", "去裁定"), `/desk/${table.match}`)
      : link(t("Replay", "回放"), `/matches/${table.match}`),
    isOfficial && action(more, () => tableMenu(round, table), ".small.quiet", named(more)),
  );
}

function tableCard(round, table) {
  const sitter = (id, at) =>
    h(
      "div.sitter",
      h("span.wind", WIND_MARKS[table.seats[at]]),
      h("span.grow", playerLink(id)),
      (table.empty_seats.includes(at) || round.forfeits.some(({ player }) => player === id)) &&
        badge(UNPLACED.forfeit, "bad"),
      table.totals && table.status !== "missing" && points(table.totals[at]),
    );
  return h(
    "section.card.table",
    { class: table.status, "aria-label": tableName(table.table) },
    h(
      "div.row",
      h("h3", tableName(table.table)),
      h("span.hint.grow", progress(table)),
      statusBadge(table.status),
    ),
    table.players.map(sitter),
    isOfficial &&
      hasUnsavedTyping(table) &&
      h("div", badge(t("Typed, not saved", "已录入，未保存"), "warn")),
    links(round, table),
  );
}

const aside = (title, ids) =>
  ids.length > 0 &&
  h(
    "p.row",
    h("b", title),
    ids.map((id) => playerLink(id)),
  );

/** Gives a function that draws a round. It remembers which status is looked at. */
export function tableBoard(redraw) {
  let only = null;
  const filter = (status, words, count) => {
    const onclick = () => {
      only = status;
      redraw();
    };
    return (
      count > 0 &&
      h("button.small", { onclick, "aria-pressed": only === status }, words, h("span.count", count))
    );
  };
  return (round) => {
    const having = (status) => round.tables.filter((table) => table.status === status);
    if (having(only).length === 0) only = null;
    return [
      h(
        "div.row.filters.no-print",
        { role: "group", "aria-label": t("Show tables", "筛选牌桌") },
        filter(null, t("All", "全部"), round.tables.length),
        Object.entries(STATUSES).map(([key, [words]]) => filter(key, words, having(key).length)),
      ),
      h(
        "div.tables",
        (only ? having(only) : round.tables).map((each) => tableCard(round, each)),
      ),
      aside(BYE, round.byes),
      aside(t("Absent", "缺席"), round.absent),
    ];
  };
}
