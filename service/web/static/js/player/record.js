// A player's record over every tournament that the reader may see.
import { h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { card, dataTable } from "../lib/parts.js";
import { POINTS, RANK, rounded, SCORE } from "../tournament/words.js";

export const figures = (pairs) =>
  h(
    "dl.figures",
    pairs.filter(Boolean).map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );

export const percent = (rate) => (rate === null ? "–" : `${Math.round(100 * rate)}%`);

export const bestHand = ({ match, hand, name, multiplier, score }) =>
  h(
    "p",
    h("span.muted", t("Best hand: ", "最佳一局：")),
    h(
      "a",
      { href: `/matches/${match}?hand=${hand}` },
      name ? `${name} ×${multiplier}` : t("a win", "胡牌"),
    ),
    " ",
    points(score),
  );

export function recordCard({ tournaments, places, hands }) {
  const title = t("Across tournaments", "历史战绩");
  const link = ({ tournament, player, name }) =>
    h("a", { href: `/tournaments/${tournament}/players/${player}` }, name);
  const rank = (row) => [
    row.rank ? `${row.rank} / ${row.of}` : "–",
    !row.finished && h("span.under.muted", t("so far", "进行中")),
  ];
  return (
    tournaments.length > 0 &&
    card(
      title,
      figures([
        [t("Hands played", "已打局数"), hands.hands],
        [t("Win rate", "胡牌率"), percent(hands.win_rate)],
        [t("Liability paid", "承包付分"), hands.liability_paid],
        [t("Wins by baotou", "爆头率"), percent(hands.baotou_rate)],
        [t("Wins with a float", "财飘率"), percent(hands.float_rate)],
        [t("1st to 4th places", "一至四名次数"), h("small", places.join(" · "))],
      ]),
      hands.best_hand && bestHand(hands.best_hand),
      dataTable(
        title,
        [
          [t("Tournament", "赛事"), link],
          [RANK, rank, "number"],
          [POINTS, (row) => rounded(row.points), "number"],
          [SCORE, (row) => points(row.score), "number"],
        ],
        tournaments,
      ),
    )
  );
}
