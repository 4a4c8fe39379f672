// The table that a member is at, or should go to.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { CASUAL } from "../lib/words.js";
import {
  BYE,
  roomTableName,
  roundName,
  tableName,
  WIND_MARKS,
  WINDS,
} from "../tournament/words.js";
import { eventLink } from "./events.js";

const STAGES = { playing: t("now", "进行中"), planned: t("next", "即将开始") };
const WAITING = {
  night: t("You are checked in, and waiting for a table.", "已签到，正在等待排桌。"),
  tournament: t(
    "No next table yet. This page will show it.",
    "下一桌尚未排定，排好后会显示在这里。",
  ),
};

export function tableCard(own) {
  const { kind, state, table, match, sitters } = own;
  const about = [own.round && roundName(own), STAGES[state]].filter(Boolean);
  const named = kind === "night" ? roomTableName : tableName;
  const seat = sitters.find((each) => each.own);
  const sitter = ({ name, wind, own }) =>
    h("li", { class: own ? "own" : null }, h("span", WIND_MARKS[wind]), name);
  return h(
    "section.felt.next",
    { "aria-label": t("Next table", "下一桌") },
    h(
      "p",
      eventLink(kind, own.event, own.player, own.name ?? CASUAL),
      about.map((words) => ` · ${words}`),
    ),
    state === "waiting" && h("p", WAITING[kind]),
    state === "bye" && h("h2", BYE),
    seat && h("h2", table && `${named(table)} · `, WINDS[seat.wind]),
    seat && h("ul.plain", sitters.map(sitter)),
    match && h("a.button", { href: `/matches/${match}` }, t("Open the match", "进入对局")),
  );
}
