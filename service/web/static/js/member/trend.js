// What a member's play has cost them, match by match.
import { h, svg } from "../lib/dom.js";
import { day, t } from "../lib/page.js";
import { card, hint } from "../lib/parts.js";
import { last, sum } from "../lib/values.js";
import { estimate, SPLIT_MEANING, splitBars } from "../play_review/split.js";
import { ticks } from "../player/chart.js";

const [WIDTH, HEIGHT] = [380, 170];
const MARGIN = { top: 10, right: 8, bottom: 26, left: 42 };
const AVERAGED = 5;
const TENTHS = 10;

const playPerHand = (matches) =>
  sum(matches.map(({ sums }) => sums.play)) / sum(matches.map(({ sums }) => sums.hands));

function trendChart(matches) {
  const each = matches.map((match) => playPerHand([match]));
  const marks = ticks(TENTHS * Math.min(...each), 0)
    .map((mark) => mark / TENTHS)
    .filter((mark) => mark <= 0);
  const low = Math.min(marks[0], -1 / TENTHS);
  const slot = (WIDTH - MARGIN.left - MARGIN.right) / matches.length;
  const x = (at) => MARGIN.left + slot * (at + 0.5);
  const y = (figure) => MARGIN.top + (figure / low) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const width = Math.min(28, slot * 0.7);
  const bar = (figure, at) =>
    svg("rect.lost", { x: x(at) - width / 2, y: y(0), width, height: y(figure) - y(0) });
  const average = (at) => playPerHand(matches.slice(Math.max(0, at + 1 - AVERAGED), at + 1));
  const [first, latest] = [estimate(each[0]), estimate(last(each))];
  const label = t(
    `Play per hand, from ${first} in the first match to ${latest} in the latest`,
    `每局打法得失：第一场 ${first}，最近一场 ${latest}`,
  );
  return h(
    "figure.chart",
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      marks.map((mark) => [
        svg("path.level", { d: `M${MARGIN.left} ${y(mark)}H${WIDTH}` }),
        svg("text.tick", { x: MARGIN.left - 6, y: y(mark) + 4 }, estimate(mark, 1)),
      ]),
      each.map(bar),
      svg("polyline", { points: each.map((_, at) => `${x(at)},${y(average(at))}`).join(" ") }),
      svg("text.since", { x: MARGIN.left, y: HEIGHT - 6 }, day(matches[0].date)),
      svg("text.tick", { x: WIDTH, y: HEIGHT - 6 }, day(last(matches).date)),
    ),
    h(
      "figcaption.hint",
      t(
        `Points given up per hand in each match. The line averages the last ${AVERAGED}. ` +
          "Nearer 0 is better, but higher stakes make every mistake dearer.",
        `每场平均每局因打法少得的分，折线是最近 ${AVERAGED} 场的平均。` +
          "越接近 0 越好，不过底分和倍数越高，失误也越贵。",
      ),
    ),
  );
}

export function trendCard({ reviewed, total, matches }) {
  const { hands, decisions, mistakes } = total;
  return (
    reviewed > 0 &&
    card(
      t("Luck and play", "运气与打法"),
      h(
        "p",
        t(
          `Matches reviewed: ${reviewed}. Hands: ${hands}. ` +
            `Mistakes: ${mistakes} in ${decisions} decisions.`,
          `已复盘 ${reviewed} 场、${hands} 局，${decisions} 次选择中有 ${mistakes} 次失误。`,
        ),
      ),
      matches.length > 1 && trendChart(matches),
      splitBars(total),
      hint(SPLIT_MEANING),
      h(
        "a",
        { href: `/matches/${last(matches).match}?review=1` },
        t("Review the latest match", "复盘最近一场"),
      ),
    )
  );
}
