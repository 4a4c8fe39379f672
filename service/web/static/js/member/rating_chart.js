// A member's rating at the end of each day of play, dashed while it was provisional.
import { h, svg } from "../lib/dom.js";
import { day, t } from "../lib/page.js";
import { ticks } from "../player/chart.js";

const [WIDTH, HEIGHT] = [380, 200];
const MARGIN = { top: 12, right: 10, bottom: 26, left: 42 };
const MOST_DOTS = 30;

export function ratingChart(ratings) {
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const all = ratings.map(({ rating }) => rating);
  const marks = ticks(Math.min(...all) - 1, Math.max(...all) + 1);
  const [low, high] = [marks[0], marks[marks.length - 1]];
  const [start, end] = [Date.parse(first.date), Date.parse(last.date)];
  const x = ({ date }) =>
    MARGIN.left +
    ((Date.parse(date) - start) / (end - start)) * (WIDTH - MARGIN.left - MARGIN.right);
  const y = (figure) =>
    MARGIN.top + ((high - figure) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const spot = (each) => `${x(each).toFixed(1)} ${y(each.rating).toFixed(1)}`;

  const level = (figure) => [
    svg("path.level", { d: `M${MARGIN.left} ${y(figure)}H${WIDTH}` }),
    svg("text.tick", { x: MARGIN.left - 6, y: y(figure) + 4 }, String(figure)),
  ];
  // A stretch is drawn like the day that it leads to.
  const line = (provisional) =>
    ratings.map((each, at) => (at && each.provisional === provisional ? "L" : "M") + spot(each));
  const dot = (each) => svg("circle", { cx: x(each), cy: y(each.rating), r: 3 });
  const label = t(
    `Rating, from ${first.rating} on ${day(first.date)} to ${last.rating} on ${day(last.date)}`,
    `等级分走势：${day(first.date)}为 ${first.rating}，${day(last.date)}为 ${last.rating}`,
  );
  const best = ratings.filter((each) => !each.provisional).sort((a, b) => b.rating - a.rating)[0];
  return h(
    "figure.chart",
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      marks.map(level),
      svg("path.rated", { d: line(false).join("") }),
      svg("path.rated.unsure", { d: line(true).join("") }),
      (ratings.length > MOST_DOTS ? [last] : ratings).map(dot),
      svg("text.since", { x: MARGIN.left, y: HEIGHT - 6 }, day(first.date)),
      svg("text.tick", { x: WIDTH, y: HEIGHT - 6 }, day(last.date)),
    ),
    h(
      "figcaption.hint",
      t(
        "The rating after each day of play, dashed while provisional. ",
        "每个比赛日之后的等级分，虚线为暂定。",
      ),
      best &&
        t(
          `Highest once settled: ${best.rating}, on ${day(best.date)}.`,
          `正式等级分最高 ${best.rating}（${day(best.date)}）。`,
        ),
    ),
  );
}
