// A bar for each round's score, and a line for the running total.
import { h, svg } from "../lib/dom.js";
import { signed, t } from "../lib/page.js";

const [WIDTH, HEIGHT] = [380, 220];
const MARGIN = { top: 22, right: 8, bottom: 26, left: 42 };
const MOST_LABELLED = 12;

/** Round figures that span `low` to `high` in about four steps. */
export function ticks(low, high) {
  const rough = Math.max(high - low, 4) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.max(Math.ceil(high / step), 1)];
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

/** `rounds` are `{name, short, score}`. */
export function scoreChart(rounds, isNight) {
  let running = 0;
  const totals = rounds.map(({ score }) => (running += score));
  const all = [0, ...totals, ...rounds.map(({ score }) => score)];
  const marks = ticks(Math.min(...all), Math.max(...all));
  const [low, high] = [marks[0], marks[marks.length - 1]];
  const slot = (WIDTH - MARGIN.left - MARGIN.right) / rounds.length;
  const x = (at) => MARGIN.left + slot * (at + 0.5);
  const y = (figure) =>
    MARGIN.top + ((high - figure) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const width = Math.min(36, slot * 0.6);

  const level = (figure) => [
    svg(figure ? "path.level" : "path.zero", { d: `M${MARGIN.left} ${y(figure)}H${WIDTH}` }),
    svg("text.tick", { x: MARGIN.left - 6, y: y(figure) + 4 }, signed(figure)),
  ];
  const bar = ({ short, score }, at) => [
    svg("rect", {
      class: score < 0 ? "lost" : "won",
      x: x(at) - width / 2,
      y: y(Math.max(score, 0)),
      width,
      height: Math.abs(y(score) - y(0)),
    }),
    svg("text", { x: x(at), y: HEIGHT - 6 }, short),
  ];
  const point = (total, at) => [
    svg("circle", { cx: x(at), cy: y(total), r: 4 }),
    (rounds.length <= MOST_LABELLED || at === rounds.length - 1) &&
      svg("text.total", { x: x(at), y: y(total) - 9 }, signed(total)),
  ];
  const said = rounds.map(({ name, score }) => `${name} ${signed(score)}`).join(", ");
  const unit = isNight ? t("game", "场") : t("round", "轮");
  const label = t(`Score by ${unit}: ${said}`, `各${unit}得分：${said}`);
  return h(
    "figure.chart",
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      marks.map(level),
      rounds.map(bar),
      svg("polyline", { points: totals.map((total, at) => `${x(at)},${y(total)}`).join(" ") }),
      totals.map(point),
    ),
    h(
      "figcaption.hint",
      t(
        `Bars are each ${unit}'s score, and the line is their running total.`,
        `柱形为每${unit}得分，折线为各${unit}累计。`,
      ),
    ),
  );
}
