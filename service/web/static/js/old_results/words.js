// What can become of an old result, and how its scores are shown.
import { h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";

export const OUTCOMES = {
  new: [t("New", "新增"), "good"],
  correction: [t("Corrected", "更正"), "warn"],
  unclear: [t("Awaits your answer", "待确认"), "warn"],
  removed: [t("Struck out", "删除"), "warn"],
  repeat: [t("Here already", "已有"), ""],
  outdated: [t("Corrected since", "已被更正"), ""],
  recorded: [t("Recorded as a match", "已有对局记录"), ""],
};

/** `counts` is by outcome. */
export const outcomeWords = (counts) =>
  Object.entries(OUTCOMES)
    .filter(([outcome]) => counts[outcome])
    .map(([outcome, [words]]) =>
      t(`${words}: ${counts[outcome]}`, `${words} ${counts[outcome]} 条`),
    )
    .join(" · ");

export const scoresOf = ({ players, scores }) =>
  h(
    "span.old-scores",
    players.map((name, at) => h("span", name, " ", points(scores[at]))),
  );
