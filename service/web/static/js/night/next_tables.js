// The tables that could start now, and choosing or changing a table's players by hand.
import { api } from "../lib/api.js";
import { $$, badge, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, hint } from "../lib/parts.js";
import { COMMA, counted, EMPTY_SEAT } from "../lib/words.js";
import { roomTableName, WIND_MARKS, WINDS } from "../tournament/words.js";
import { inPlay, night, NIGHT, personName, shown } from "./state.js";

export const startWords = (tables) =>
  t(`Start ${counted(tables.length, "table")}`, `开 ${tables.length} 桌`);

const start = (tables, replacing = []) => shown(api.post(`${NIGHT}/tables`, { tables, replacing }));

function startProposed(proposed) {
  const tables = proposed.map(({ players }) => players);
  const numbers = proposed.map(({ table }) => table);
  return shown(api.post(`${NIGHT}/tables`, { tables, numbers }));
}

export const sitter = (id, seat, more) =>
  h("div.sitter", h("span.wind", WIND_MARKS[seat]), h("span.grow", personName(id)), more);

export const isUnplayed = ({ ended, hands, status }) =>
  !ended && (status === "missing" || (night.setup.dealing === "service" && hands === 0));

/**
 * Chooses the players of a new table, or of the unplayed `game`. Somebody who is taken from
 * another unplayed table changes places with whoever had their new seat.
 */
export function chooseTable(game) {
  const others = game ? inPlay().filter((each) => each !== game && isUnplayed(each)) : [];
  const choices = [
    ...[...(game?.players ?? []), ...night.waiting].map((id) => [id, personName(id)]),
    ...others.flatMap(({ table, players }) =>
      players.map((id) => [id, `${personName(id)} · ${roomTableName(table)}`]),
    ),
  ];
  const first = game?.players ?? night.waiting;
  const seat = (wind, at) =>
    field(
      wind,
      select("player", at < 3 ? choices : [...choices, ["", EMPTY_SEAT]], first[at] ?? ""),
    );

  function submit(form) {
    const players = $$("select", form)
      .map(({ value }) => value)
      .filter(Boolean);
    if (!game) return start([players]);
    if (String(players) === String(game.players)) return true;
    const displaced = game.players.filter((id) => !players.includes(id));
    const touched = others.filter((each) => each.players.some((id) => players.includes(id)));
    const refilled = touched.map((each) =>
      each.players.map((id) => (players.includes(id) ? displaced.shift() : id)).filter(Boolean),
    );
    if (refilled.some((table) => table.length < 3)) {
      throw new Error(t("That leaves another table with two players.", "这样另一桌就不足三人了。"));
    }
    return start(
      [players, ...refilled],
      [game, ...touched].map(({ match }) => match),
    );
  }

  return dialog({
    title: game
      ? t(`Change table ${game.table}`, `调整 ${game.table} 号桌`)
      : t("Choose a table's players", "手动排一桌"),
    body: [
      h("div.pair", WINDS.map(seat)),
      game &&
        hint(
          t(
            "Somebody from another table changes places with whoever leaves this one. A changed table needs a new QR code.",
            "选了别桌的人，就与本桌换下的人对调。调整过的牌桌须重新扫码。",
          ),
        ),
    ],
    action: game ? t("Change the table", "确认调整") : t("Start the table", "开桌"),
    submit,
  });
}

function meetings({ players, met_tonight: tonight, met_this_season: season }) {
  const pairs = (players.length * (players.length - 1)) / 2;
  if (tonight === pairs) return badge(t("All met tonight", "今晚都同桌过"), "warn");
  if (tonight > 0)
    return badge(t(`${counted(tonight, "pair")} met tonight`, `${tonight} 对今晚同桌过`));
  return season > 0
    ? badge(t(`${counted(season, "pair")} met this season`, `${season} 对本季同桌过`))
    : badge(t("None have met", "都没同桌过"), "good");
}

function proposedTable(table, _, all) {
  const name = roomTableName(table.table);
  const only = t(`Start only table ${table.table}`, `只开 ${table.table} 号桌`);
  return h(
    "div.card.table.proposed",
    h("div.row.spread", h("h3", name), meetings(table)),
    table.players.map((id, seat) => sitter(id, seat)),
    all.length > 1 && action(only, () => startProposed([table]), ".small.quiet"),
  );
}

/** `canStart` is for the director. */
export function nextTables(canStart) {
  const proposed = canStart ? night.proposed : [];
  const seated = proposed.flatMap(({ players }) => players);
  const waiting = night.waiting.filter((id) => !seated.includes(id));
  if (night.waiting.length === 0) return null;
  const isStale = proposed.some(({ met_tonight: pairs }) => pairs >= 3) && inPlay().length > 0;
  return h(
    "section.card.stack",
    h(
      "div.row",
      h("h2.grow", t(`${night.waiting.length} free`, `空闲 ${night.waiting.length} 人`)),
      canStart &&
        night.waiting.length >= 3 &&
        action(t("Choose by hand", "手动排桌"), () => chooseTable(), ".quiet"),
      proposed.length > 0 &&
        action(startWords(proposed), () => startProposed(proposed), ".primary"),
    ),
    proposed.length > 0 && h("div.tables", proposed.map(proposedTable)),
    isStale &&
      hint(
        t(
          "Wait for another table to finish, and they will mix better.",
          "等另一桌打完再开，可以换到更多对手。",
        ),
      ),
    waiting.length > 0 &&
      h(
        "p",
        h("span.muted", t("Waiting, next first: ", "等候顺序：")),
        waiting.map(personName).join(COMMA),
      ),
  );
}
