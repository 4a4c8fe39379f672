// Says what the rounds after a cut did to the order, which the total figures do not show.
import { t } from "../lib/page.js";
import { findLast, last } from "../lib/values.js";
import { roundName } from "./words.js";

/** The last round after a cut in which a row of the standings had a table. */
export function cutReached(row, rounds) {
  const line = findLast(row.rounds ?? [], ({ round, table }) => table && rounds[round - 1].cut);
  return line && rounds[line.round - 1];
}

function stageWords(rows, cut, carriesOver) {
  const places = `${rows[0].rank}–${last(rows).rank}`;
  const stage = cut === 4 ? t("final", "决赛") : roundName({ round: null, cut });
  return carriesOver
    ? t(`Places ${places} reached the ${stage}.`, `第 ${places} 名进入了${stage}，排在前面。`)
    : t(`Places ${places} are decided by the ${stage}.`, `第 ${places} 名按${stage}成绩排定。`);
}

/** Empty where no cut has been made. */
export function cutWords({ rows }, { rounds, setup }) {
  const stages = new Map();
  for (const row of rows.filter(({ rank }) => rank)) {
    const cut = cutReached(row, rounds)?.cut;
    if (cut) stages.set(cut, [...(stages.get(cut) ?? []), row]);
  }
  if (stages.size === 0) return "";
  return [
    ...[...stages].map(([cut, some]) => stageWords(some, cut, setup.carry_over)),
    t("The figures are for all rounds.", "所列分数为全部轮次的合计。"),
  ].join(t(" ", ""));
}
