// A summary of who sits where, to share.
import { t } from "../lib/page.js";
import { COMMA } from "../lib/words.js";
import {
  BYE,
  roomTableName,
  roundName,
  tableName,
  WIND_MARKS,
  WINDS,
} from "../tournament/words.js";

/**
 * `round` is one of a tournament's `rounds`. Of a club night, it has the tables in play.
 * @returns {import("./share.js").Summary}
 */
export function seatingSummary(title, round, nameOf) {
  const tables = round.night
    ? round.tables
        .filter((table) => !table.ended)
        .map((table) => ({ ...table, table: table.room_table }))
        .sort((one, other) => one.table - other.table)
    : round.tables;
  const nameOfTable = round.night ? roomTableName : tableName;
  const bySeat = ({ players, seats }) =>
    WINDS.map((_, seat) => players[seats.indexOf(seat)]).map((id) => (id ? nameOf(id) : "–"));
  const line = (table) =>
    `${nameOfTable(table.table)}\n` +
    bySeat(table)
      .map((name, seat) => `${WIND_MARKS[seat]} ${name}`)
      .join(t(", ", "，"));
  return {
    title,
    subtitle: `${t("Seating", "座位表")} · ${roundName(round)}`,
    caveat:
      round.state === "planned" &&
      t(
        "Provisional: seats may change until the round opens.",
        "暂定座位：本轮开始前可能还会调整。",
      ),
    columns: [
      { heading: t("Table", "桌号") },
      ...WINDS.map((heading) => ({ heading, isWide: true })),
    ],
    rows: tables.map((table) => [String(table.table), ...bySeat(table)]),
    lines: tables.map(line),
    notes: [round.byes.length > 0 && BYE + t(": ", "：") + round.byes.map(nameOf).join(COMMA)],
  };
}
