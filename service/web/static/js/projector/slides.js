// Cuts the seating and the standings into screens that fit.
import { h } from "../lib/dom.js";
import { signed, t } from "../lib/page.js";
import { EMPTY_SEAT } from "../lib/words.js";
import { cutReached, cutWords } from "../tournament/cuts.js";
import {
  BYE,
  byName,
  POINTS,
  rounded,
  roundName,
  SCORE,
  whereName,
  WIND_MARKS,
  WINDS,
} from "../tournament/words.js";

// In lines of the screen's own height: the least width of a column, and a table's height.
const WIDTHS = { table: 6, seat: 8, standing: 12, team: 17 };
const TABLE_LINES = 5.25;

function chunks(items, size) {
  const starts = Array.from({ length: Math.ceil(items.length / size) }, (_, at) => at * size);
  return starts.map((start) => items.slice(start, start + size));
}

const fitting = (space, size) => Math.max(1, Math.floor(space / size));

/** Each slide is `{heading, draw}`. `head` is a line above each column. */
function listed(items, room, width, { heading, head, line }) {
  const height = Math.max(1, Math.floor(room.lines) - 1);
  const across = Math.min(fitting(room.width, width), Math.ceil(items.length / height));
  return chunks(items, height * across).map((some) => ({
    heading,
    draw: () =>
      h(
        "div.columns",
        { style: { "--across": across } },
        chunks(some, items.length > some.length ? height : Math.ceil(some.length / across)).map(
          (column) => h("div", h("div.line.head", head()), column.map(line)),
        ),
      ),
  }));
}

const extra = (table) => table.extra_minutes > 0 && h("small", ` +${table.extra_minutes}′`);

/** A club night's one round holds every game so far. The room needs those that are being played. */
const inPlay = (round) => ({
  ...round,
  tables: round.tables
    .filter(({ ended }) => !ended)
    .sort((one, other) => one.room_table - other.room_table),
});

/** By table where all tables fit one screen. Otherwise by name, which a player looks for. */
export function seatingSlides(whole, nameOf, room) {
  const round = whole.night ? inPlay(whole) : whole;
  if (round.tables.length === 0) return [];
  const heading = `${roundName(round)} · ${t("Seating", "座位")}`;
  const across = fitting(room.width, WIDTHS.table);
  const lines = room.lines - (round.byes.length ? 1 : 0);
  if (round.tables.length <= across * Math.floor(lines / TABLE_LINES)) {
    const table = (each) =>
      h(
        "section.table",
        h("h2", whereName(each), extra(each)),
        each.players.map((id, at) =>
          h("div.line", h("span.wind", WIND_MARKS[each.seats[at]]), h("span.name", nameOf(id))),
        ),
        each.players.length === 3 &&
          h("div.line", h("span.wind", WIND_MARKS[each.seats[3]]), h("small.name", EMPTY_SEAT)),
      );
    const down = Math.ceil(round.tables.length / across);
    const style = { "--across": Math.ceil(round.tables.length / down) };
    const draw = () =>
      h(
        "div.centred",
        h("div.columns.tables", { style }, round.tables.map(table)),
        round.byes.length > 0 &&
          h(
            "div.line.byes",
            h("span.wind", BYE),
            round.byes.map(nameOf).map((name) => h("span.name", name)),
          ),
      );
    return [{ heading, draw }];
  }
  const seats = round.tables.flatMap((table) =>
    table.players.map((id, at) => ({ name: nameOf(id), table, wind: WINDS[table.seats[at]] })),
  );
  const byes = round.byes.map((id) => ({ name: nameOf(id), wind: BYE }));
  return listed([...seats, ...byes].sort(byName), room, WIDTHS.seat, {
    heading,
    head: () => [h("span.name"), h("span.figure", t("Table", "桌号")), h("span.wind.long")],
    line: ({ name, table, wind }) =>
      h(
        "div.line",
        h("span.name", name),
        h("b.figure", table?.room_table ?? table?.table, table && extra(table)),
        h("span.wind.long", wind),
      ),
  });
}

/** @type {any[][]} */
const FIGURES = [
  [POINTS, (row) => rounded(row.points)],
  [SCORE, (row) => signed(Number(row.score.toFixed(2)))],
];

/**
 * The slides of players or of teams. `mark` adds something after a name. Each of `figures` is
 * `[heading, wordsOf]`, and the first stands out.
 * @type {(rows: any[], room: any, parts: any) => any[]}
 */
export function rankingSlides(rows, room, { heading, remark, mark, figures = FIGURES }) {
  const line = (row) =>
    h(
      "div.line",
      h("span.rank", { "data-rank": row.rank }, row.rank),
      h("span.name", row.name ?? row.team, row.provisional && h("small", " *")),
      mark?.(row),
      figures.map(([, wordsOf], at) => h(at ? "span.figure" : "b.figure", wordsOf(row))),
    );
  const head = () => [
    h("span.rank"),
    h("span.name"),
    figures.map(([words]) => h("span.figure", words)),
  ];
  const provisional = rows.some((row) => row.provisional) && t("* provisional", "* 暂定");
  const note = [remark, provisional].filter(Boolean).join(" ");
  const width = rows[0]?.name ? WIDTHS.standing : WIDTHS.team;
  return listed(rows, room, width, { heading, head, line }).map((slide) => ({ ...slide, note }));
}

export function standingsSlides(standings, tournament, room) {
  const mark = (row) => {
    const round = cutReached(row, tournament.rounds);
    return round && h("small.stage", roundName(round));
  };
  const final = standings.provisional
    ? t("Provisional standings", "暂定排名")
    : t("Final standings", "最终排名");
  const heading = tournament.finished ? final : t("Standings", "实时排名");
  const ranked = standings.rows.filter((row) => row.rank);
  return [
    ...rankingSlides(ranked, room, { heading, remark: cutWords(standings, tournament), mark }),
    ...rankingSlides(standings.teams, room, { heading: t("Teams", "团体排名") }),
  ];
}
