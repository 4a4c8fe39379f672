// How much of a result came from the deal, the draws and the play, as bars about a zero line.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";

const PARTS = [
  ["deal", t("Deal", "起手")],
  ["draws", t("Draws", "摸牌")],
  ["play", t("Play", "打法")],
];

export const SPLIT_MEANING = t(
  "Deal is what the starting tiles were worth. Play is what the decisions gave up against the " +
    "best ones, so it is never above 0. Draws is the rest: the wall, and the other players.",
  "起手是起手牌的价值。打法是各次选择比最佳选择少得的分，所以最高为 0。" +
    "摸牌是其余部分，即牌墙和别家带来的输赢。",
);

/** An estimate in points, with its sign. */
export function estimate(figure, digits = 2) {
  const size = Math.abs(figure).toFixed(digits);
  return (Number(size) === 0 ? "" : figure > 0 ? "+" : "−") + size;
}

/** The longest bar of these splits, which puts them on one scale. */
export const reachOf = (splits) =>
  Math.max(0.01, ...splits.flatMap((split) => PARTS.map(([part]) => Math.abs(split[part]))));

export function splitBars(split, reach = reachOf([split])) {
  const line = ([part, name]) => {
    const width = (50 * Math.abs(split[part])) / reach;
    const style = { left: `${split[part] < 0 ? 50 - width : 50}%`, width: `${width}%` };
    const kind = split[part] < 0 ? "lost" : "gained";
    return [
      h("span", name),
      h("span.split-track", { "aria-hidden": true }, h("i", { class: kind, style })),
      h("span.number", estimate(split[part])),
    ];
  };
  return h("div.split.small", PARTS.map(line));
}
