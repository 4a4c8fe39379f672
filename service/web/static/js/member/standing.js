// A member's totals and rating.
import { h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { card, hint, notice } from "../lib/parts.js";
import { provisionalBadge } from "../lib/words.js";
import { figures } from "../player/record.js";
import { POINTS, rounded, SCORE } from "../tournament/words.js";
import { eventLink } from "./events.js";
import { ratingChart } from "./rating_chart.js";

const hiddenNotice = ({ kind, event, player, name }) =>
  notice(
    "",
    eventLink(kind, event, player, name),
    t(
      " hides its standings, so its results are not counted on this page.",
      "暂不公布排名，其成绩未计入本页。",
    ),
  );

export function standingCard({ totals, rating, ratings, entries }) {
  const { matches, provisional, totals_only: totalsOnly } = totals;
  const hidden = entries.filter((each) => each.hidden && each.date).map(hiddenNotice);
  const title = t("Record", "总战绩");
  if (!matches && !totals.points && !totals.score) {
    return card(title, hidden.length ? hidden : hint(t("No result yet.", "还没有成绩。")));
  }
  return card(
    [title, " ", provisional > 0 && provisionalBadge()],
    h(
      "div.four",
      figures([
        [
          [t("Rating", "等级分"), " ", rating?.provisional && provisionalBadge()],
          rating?.rating ?? "–",
        ],
        [t("Matches", "场数"), matches],
        [POINTS, rounded(totals.points)],
        [SCORE, points(totals.score)],
      ]),
    ),
    ratings.length > 1 && ratingChart(ratings),
    provisional > 0 &&
      hint(
        t(
          `Results that may still change: ${provisional}.`,
          `其中 ${provisional} 场尚未结束或有待裁定、确认，成绩可能变动。`,
        ),
      ),
    totalsOnly > 0 &&
      hint(
        t(
          `Results with totals only, and no hands: ${totalsOnly}.`,
          `其中 ${totalsOnly} 场只有总分，没有逐局记录。`,
        ),
      ),
    hidden,
  );
}
