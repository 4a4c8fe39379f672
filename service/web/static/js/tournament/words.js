// The words that every page of a tournament uses.
import { badge } from "../lib/dom.js";
import { t } from "../lib/page.js";

export const WINDS = t(["East", "South", "West", "North"], ["东", "南", "西", "北"]);
export const WIND_MARKS = WINDS.map((wind) => wind[0]);

export const RANK = t("Rank", "名次");
export const NAME = t("Name", "姓名");
export const TEAM = t("Team", "队伍");
export const POINTS = t("Points", "名次分");
export const SCORE = t("Score", "得分");
export const BYE = t("Bye", "轮空");

export const tableName = (number) => t(`Table ${number}`, `第 ${number} 桌`);
export const roomTableName = (number) => t(`Table ${number}`, `${number} 号桌`);
export const gameNumber = (number) => t(`Game ${number}`, `第 ${number} 场`);
export const gameName = (number, table) => `${gameNumber(number)} · ${roomTableName(table)}`;
/** A club night's `table` counts its games, and players look for the one in the room. */
export const whereName = ({ table, room_table: room }) =>
  room ? roomTableName(room) : tableName(table);
/** `at` is a place in the table's `players`. */
export const seatName = (table, at) => `${whereName(table)} · ${WINDS[table.seats[at]]}`;

export function roundName({ round, cut, night = false }) {
  if (night) return t("Club night", "活动夜");
  if (cut === 4) return t("Final", "决赛");
  return cut ? t(`Top ${cut}`, `${cut} 强赛`) : t(`Round ${round}`, `第 ${round} 轮`);
}

// Unlike toFixed, this rounds 59.525 up, as a spreadsheet does.
const HUNDREDTHS = new Intl.NumberFormat("en", { maximumFractionDigits: 2, useGrouping: false });
export const toHundredths = (figure) => Number(HUNDREDTHS.format(figure));

/** Ranking points, which a shared place can leave with many decimals. */
export const rounded = (figure) => String(toHundredths(figure)).replace("-", "−");

export const STATUSES = {
  missing: [t("No result", "未交成绩")],
  playing: [t("Playing", "进行中"), "warn"],
  flagged: [t("Flagged", "有问题"), "bad"],
  disputed: [t("Disputed", "有申诉"), "bad"],
  finished: [t("Finished", "已结束"), "good"],
  void: [t("Void", "已作废")],
};
export const statusBadge = (status) => badge(...STATUSES[status]);

/** A round in which a player has no place. */
export const UNPLACED = {
  bye: BYE,
  forfeit: t("Forfeit", "弃权"),
  void: t("Void", "作废"),
  pending: t("To come", "待定"),
};

/** Chinese names sort by pinyin, whatever the page's language. */
const collator = new Intl.Collator("zh", { numeric: true });
export const byName = (one, other) => collator.compare(one.name, other.name);
