// The ordered list of what ranks the players.
import { h, icon } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { refill } from "../lib/redraw.js";

const MEANINGS = {
  points: t("The sum of the points for places.", "各场名次分之和。"),
  score: t("Points won and lost at the table, less penalties.", "牌桌上输赢的总和，已扣罚分。"),
  first_places: t("More tables won.", "获得本桌第一的次数多者在前。"),
  best_match: t("The higher score in one match.", "单场得分最高者在前。"),
  head_to_head: t("Who finished above whom at one table.", "同分选手同桌时，名次靠前者在前。"),
  opponents: t("Stronger opponents, by their ranking points.", "所遇对手的名次分之和高者在前。"),
  fewest_penalties: t("Fewer points lost to penalties.", "被罚分数少者在前。"),
  last_round: t("More ranking points in the latest round.", "最近一轮名次分高者在前。"),
  lot: t("A fixed draw, which leaves no tie.", "由系统抽签，不再并列。"),
};

/** `meanings` explains further criteria, or the same ones otherwise. */
export function tieBreaks(given, meanings = {}) {
  const order = [...given];
  const element = h("div.stack.tight");
  const button = (look, label, words, isPossible, work) => {
    const onclick = () => {
      if (isPossible) work();
      draw();
    };
    const state = { "aria-label": label, "aria-disabled": !isPossible };
    return h(`button.small${look}`, { type: "button", onclick, ...state }, words);
  };

  function row(key, at) {
    const name = page.deciders[key];
    const move = (by) => () => order.splice(at + by, 0, ...order.splice(at, 1));
    return h(
      "li",
      h("span.grow", h("b", name), h("span.hint", meanings[key] ?? MEANINGS[key])),
      button(".quiet", t(`Move ${name} up`, `上移${name}`), "↑", at > 0, move(-1)),
      button(".quiet", t(`Move ${name} down`, `下移${name}`), "↓", at < order.length - 1, move(1)),
      button(".quiet", t(`Remove ${name}`, `去掉${name}`), icon("close"), order.length > 1, () =>
        order.splice(at, 1),
      ),
    );
  }

  function draw() {
    const unused = page.criteria.filter((key) => !order.includes(key));
    const add = (key) =>
      button(
        "",
        t(`Add ${page.deciders[key]}`, `加上${page.deciders[key]}`),
        [icon("plus"), page.deciders[key]],
        true,
        () => order.push(key),
      );
    refill(element, h("ol.criteria", order.map(row)), h("div.row", unused.map(add)));
  }

  draw();
  return { element, read: () => [...order] };
}
