// The words that every page of a season uses.
import { day, page, t } from "../lib/page.js";
import { COMMA } from "../lib/words.js";

// The club's feed moves with every hand of every table, which is too often for a year's table.

export const MATCHES = t("Matches", "场数");
export const WEIGHT = t("Weight", "权重");
export const AVERAGES = {
  average: t("Avg. score", "场均得分"),
  average_points: t("Avg. points", "场均名次分"),
  average_place: t("Avg. place", "平均名次"),
};

export const daysOf = ({ from, to }) => `${day(from)} – ${day(to)}`;

export function headingOf({ final, provisional }) {
  if (final) return t("Final standings", "最终排名");
  return provisional ? t("Provisional standings", "暂定排名") : t("Standings so far", "当前排名");
}

export const leftOutWords = ({ hidden_events: count, includes_hidden: isIncluded }) =>
  count > 0 &&
  !isIncluded &&
  t(
    `Events left out until their results are shown: ${count}.`,
    `有 ${count} 项活动的成绩暂未公开，尚未计入。`,
  );

/** How the season ranks, in sentences. */
export function termsWords(terms) {
  const { best, min_matches: least, attendance_points: attendance } = terms;
  const criteria = terms.ranked_by.map((key) => page.deciders[key]).join(COMMA);
  return [
    t(`Ranked by ${criteria}.`, `依次按${criteria}排名。`),
    best && t(`Matches that count: the best ${best}.`, `每人取最好的 ${best} 场。`),
    least > 1 && t(`A rank needs ${least} matches.`, `打满 ${least} 场才有名次。`),
    attendance &&
      t(`Points for each day played: ${attendance}.`, `每参加一天加 ${attendance} 个名次分。`),
  ]
    .filter(Boolean)
    .join(t(" ", ""));
}
