// The value of each choice that a seat had at one step.
import { badge, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { dataTable } from "../lib/parts.js";
import { isSame } from "../lib/values.js";
import { estimate } from "./split.js";

const MOST_LISTED = 5;

/** As a reason rounds it. Only a certainty reads as 0% or 100%. */
export function percent(chance) {
  const rounded = Math.round(Math.round(1000 * chance) / 10);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

function verdict({ mistake, too_close: isClose, cost }) {
  if (mistake) return badge(t(`Mistake ${estimate(-cost)}`, `失误 ${estimate(-cost)}`), "bad");
  return isClose
    ? badge(t("Too close to call", "难分高下"))
    : badge(t("Best choice", "最佳选择"), "good");
}

export function choicesAt(decision, name) {
  const isPlayed = ({ move }) => isSame(move, decision.played);
  const isListed = (choice, at) => at < MOST_LISTED || isPlayed(choice);
  const others = decision.choices.filter((choice, at) => !isListed(choice, at));
  const label = (choice) => [choice.name, isPlayed(choice) && [" ", badge(t("Played", "实战"))]];
  const table = (choices) =>
    dataTable(
      t(`${name}'s choices`, `${name}的选择`),
      [
        [t("Choice", "选择"), label],
        [t("Expected", "期望得分"), ({ points }) => estimate(points), "number"],
        [t("Wins", "胡牌率"), ({ chance }) => percent(chance), "number"],
      ],
      choices,
    );
  return h(
    "div.stack.tight",
    h("div.row.spread", h("b", name), verdict(decision)),
    decision.reason &&
      h(
        "p",
        t(`Better: ${decision.best_name}. `, `建议：${decision.best_name}。`),
        decision.reason,
      ),
    table(decision.choices.filter(isListed)),
    others.length > 0 &&
      h(
        "details",
        h("summary.small", t(`${others.length} more`, `其余 ${others.length} 种`)),
        table(others),
      ),
  );
}
