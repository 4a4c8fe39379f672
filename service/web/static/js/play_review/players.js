// A match's review: where each result came from, and each player's costliest decisions.
import { h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { stepLabel } from "../table/match.js";
import { estimate, reachOf, SPLIT_MEANING, splitBars } from "./split.js";

const handCount = (count) => t(count === 1 ? "1 hand" : `${count} hands`, `${count} 局`);

export function splitChart(players) {
  const shown = players.filter(({ split }) => split);
  const reach = reachOf(shown.map(({ split }) => split));
  const one = ({ name, hands, split }) =>
    h(
      "div",
      h(
        "div.row.spread",
        h("b", name),
        h("span", h("span.muted.small", handCount(hands), " "), points(split.result)),
      ),
      splitBars(split, reach),
    );
  return (
    shown.length > 0 &&
    h(
      "figure.splits.stack.tight",
      h("h3", t("Where the results came from", "输赢从何而来")),
      shown.map(one),
      h("figcaption.hint", SPLIT_MEANING),
    )
  );
}

function mistake(decision, href) {
  const { hand, seat, cost, reason, played_name: played, best_name: best } = decision;
  const step = stepLabel(decision);
  return h(
    "li",
    h(
      "div.row.spread",
      h(
        "a",
        { href: href({ hand, step }, seat), "data-step": step, "data-seat": seat },
        t(`Hand ${hand}, step ${step}`, `第 ${hand} 局第 ${step} 步`),
      ),
      h("b.loss", estimate(-cost)),
    ),
    h("div", t(`Played: ${played}. Better: `, `实战：${played}；建议：`), h("b", best)),
    h("div.muted.small", reason),
  );
}

/** `href` takes a place and the seat to see it from. */
export function costliest(player, isOpen, href) {
  const { name, decisions, mistakes } = player;
  const count = decisions
    ? t(
        `mistakes in ${mistakes} of ${decisions} decisions`,
        `${decisions} 次选择，${mistakes} 次失误`,
      )
    : t("tiles not recorded", "没有记录手牌");
  return h(
    "details.costliest",
    { open: isOpen },
    h("summary", h("b", name), " ", h("span.muted.small", count)),
    h(
      "ol.plain.matters",
      player.costliest.map((decision) => mistake(decision, href)),
    ),
    decisions > 0 && !mistakes && hint(t("No clear mistake.", "没有明显失误。")),
  );
}
