// A member's places, patterns and liability, beside the club's averages.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { card, dataTable, hint } from "../lib/parts.js";
import { sum } from "../lib/values.js";
import { bestHand } from "../player/record.js";

const PLACES = t(["1st", "2nd", "3rd", "4th"], ["第一名", "第二名", "第三名", "第四名"]);

const ratio = (part, whole) => (whole ? (part / whole).toFixed(2) : "–");
const share = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : "–");

// Each row has a name, how its figure is written, and the two counts that it is made of.
const PLACE_ROWS = [
  ...PLACES.map((name, at) => [name, share, ({ places }) => [places[at], sum(places)]]),
  [
    t("Average place", "平均名次"),
    ratio,
    ({ places }) => [sum(places.map((count, at) => count * (at + 1))), sum(places)],
  ],
];
const HAND_ROWS = [
  [t("Hands won", "胡牌率"), share, ({ hands }) => [hands.wins, hands.hands]],
  [t("Wins by baotou", "爆头率"), share, ({ hands }) => [hands.baotou, hands.known_wins]],
  [t("Wins with a float", "财飘率"), share, ({ hands }) => [hands.floats, hands.known_wins]],
  [t("Hands paid as liable", "承包率"), share, ({ hands }) => [hands.liable_hands, hands.hands]],
  [
    t("Liability paid a hand", "每局承包付分"),
    ratio,
    ({ hands }) => [hands.liability_paid, hands.hands],
  ],
];

export function comparisonCard({ name, own, club }) {
  const title = t("Beside the club", "与俱乐部平均对比");
  const rows = [...(sum(own.places) ? PLACE_ROWS : []), ...(own.hands.hands ? HAND_ROWS : [])];
  const ownCell = ([, written, counts]) => [
    written === share && h("span.muted.small", counts(own).join(" / "), " "),
    h("b", written(...counts(own))),
  ];
  return (
    rows.length > 0 &&
    card(
      title,
      dataTable(
        title,
        [
          [h("span.unseen", t("Figure", "项目")), ([words]) => words],
          [name, ownCell, "number"],
          [t("Club", "俱乐部"), ([, written, counts]) => written(...counts(club)), "number"],
        ],
        rows,
      ),
      own.hands.best_hand && bestHand(own.hands.best_hand),
      own.hands.hands > 0 &&
        hint(
          t(
            "Baotou and floats are shares of the wins whose pattern was recorded.",
            "爆头率和财飘率只统计记录了牌型的胡牌。",
          ),
        ),
    )
  );
}
