// What the standings of a tournament and of a season show alike.
import { h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { card, dataTable } from "../lib/parts.js";
import { COMMA, provisionalBadge } from "../lib/words.js";
import { POINTS, RANK, rounded, SCORE, TEAM, toHundredths } from "./words.js";

export const provisional = (row) => row.provisional && provisionalBadge();
export const rankOf = ({ rank }) => h("span.rank", { "data-rank": rank }, rank ?? "–");
export const pointsOf = (row) => h("b", { title: row.exact_points }, rounded(row.points));
/** A score, which a weight or an average can leave with many decimals. */
export const scoreOf = (figure) => points(toHundredths(figure));

export const teamsCard = ({ teams }, nameOf, sharing) =>
  teams.length > 0 &&
  card(
    t("Teams", "团体排名"),
    dataTable(
      t("Teams", "团体排名"),
      [
        [RANK, rankOf, "slim"],
        [TEAM, (row) => h("span.row", row.team, provisional(row)), "name"],
        [POINTS, pointsOf, "number"],
        [SCORE, (row) => scoreOf(row.score), "number"],
        [
          t("Who counts", "计分队员"),
          (row) => row.players.map(nameOf).join(COMMA),
          "small wide-only",
        ],
      ],
      teams,
    ),
    h("div.row", sharing),
  );
