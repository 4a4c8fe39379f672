// A hand's score taken apart, from the API's Explanation.
import { badge, h, points } from "./dom.js";
import { t } from "./page.js";
import { tile, tileName } from "./tiles.js";
import { differ } from "./values.js";
import {
  COMPUTED,
  EMPTY_SEAT,
  EXHAUSTED,
  INVALID_WIN,
  isInvalidWin,
  LIKELY_SLIP,
  stepName,
  WRITTEN,
} from "./words.js";

/**
 * A wildcard has what it stood for under it.
 * @type {(groups: any[], options?: {wildcard?: string, winningTile?: string, more?: any}) => AnyElement | false}
 */
export function tileGroups(groups, { wildcard, winningTile, more = [] } = {}) {
  const winning = groups
    .filter((group) => !group.melded && group.tiles.includes(winningTile))
    .pop();
  const member = (group, name, at) => {
    const role = group.stands_for[at];
    const isWinning = group === winning && at === group.tiles.indexOf(winningTile);
    const marks = isWinning ? { class: "marked", note: t("the winning tile", "胡的牌") } : {};
    return role === name
      ? tile(name, { wildcard, ...marks })
      : h(
          "span.stand-in",
          tile(name, { wildcard: name, ...marks }),
          tile(role, { note: t(`what ${tileName(name)} stands for`, "财神所代的牌") }),
        );
  };
  const shown = (group) =>
    h(
      "span.tiles",
      { class: group.melded && "melded" },
      group.tiles.length
        ? group.tiles.map((name, at) => member(group, name, at))
        : [0, 1, 2, 3].map(() => tile(null)),
    );
  return groups.length + more.length > 0 && h("div.groups.felt", groups.map(shown), more);
}

/** Why tiles do not win, or are not baotou, from the API's Diagnosis. */
export function diagnosis(why) {
  if (!why) return null;
  const { text, wildcard, groups, failing } = why;
  const note = t("does not fit", "不成组的牌");
  const failed = ({ tiles, strays }) =>
    h(
      "span.tiles.failing",
      { role: "group", "aria-label": t("The group that fails", "不成立的一组") },
      tiles.map((name) => tile(name, { wildcard })),
      strays.map((name) => tile(name, { wildcard, note, class: "stray" })),
    );
  return h(
    "div.diagnosis.stack.tight",
    tileGroups(groups, { wildcard, more: failing.map(failed) }),
    h("p", text),
  );
}

export const whyNotBaotou = (why) =>
  why && h("details", h("summary", t("Why it is not baotou", "为什么不是爆头")), diagnosis(why));

export function factorList(factors, links = (_steps) => /** @type {any} */ (null)) {
  const line = ({ title, factor, rule, steps }) =>
    h(
      "li",
      h("div", h("b.pattern", title), " ", links(steps), h("div.muted.small", rule)),
      h("span.factor", `×${factor}`),
    );
  return factors.length > 0 && h("ul.factors", factors.map(line));
}

function figures({ result: { payments, claimed, official, evidence }, transfers }, players) {
  /** @type {any[]} */
  const columns = [
    evidence !== "score" && [COMPUTED, payments],
    (evidence === "score" || differ(claimed, payments)) && [WRITTEN, claimed ?? payments],
    (differ(claimed, payments) || differ(official, payments)) && [
      t("Counts", "实际计分"),
      official,
    ],
  ].filter(Boolean);
  if (columns.length === 1 && (transfers.length > 0 || !official.some(Boolean))) return null;
  const row = (name, seat) =>
    h(
      "tr",
      h("th", { scope: "row" }, name || EMPTY_SEAT),
      columns.map(([, four]) => h("td.number", points(four[seat]))),
    );
  const heading = h(
    "tr",
    h("td"),
    columns.map(([label]) => h("th.number", { scope: "col" }, label)),
  );
  return h("div.scroll", h("table.compact", h("thead", heading), h("tbody", players.map(row))));
}

export function outcomeWords(result, players) {
  if (result.outcome === "exhausted") return EXHAUSTED;
  if (result.winner !== null)
    return t(`${players[result.winner]} wins`, `${players[result.winner]} 胡牌`);
  if (isInvalidWin(result)) return INVALID_WIN;
  return result.evidence === "score" ? t("Scores only", "仅记分数") : t("Unfinished", "未结束");
}

/**
 * `stepHref(address)` makes links of the steps that earned each factor.
 * @param {any} explained
 * @param {{players: string[], wildcard?: string, stepHref?: (step: any) => string}} options
 */
export function explanation(explained, { players, wildcard, stepHref }) {
  const { result, slip, other_slips: others } = explained;
  const links = (steps) =>
    stepHref &&
    steps.map((step) => [
      h("a.small", { href: stepHref(step), "data-step": step }, stepName(step)),
      " ",
    ]);
  return h(
    "div.explanation.stack",
    h(
      "div.row.spread",
      h(
        "div",
        h(
          "h3",
          outcomeWords(result, players),
          " ",
          result.voided && badge(t("Void", "作废"), "bad"),
        ),
        h("div.muted.pattern", result.name),
      ),
      result.multiplier > 0 && h("span.multiplier", `×${result.multiplier}`),
    ),
    tileGroups(explained.groups, { wildcard, winningTile: explained.winning_tile }),
    factorList(explained.factors, links),
    whyNotBaotou(explained.why),
    explained.capped_from &&
      h(
        "p.muted",
        t(
          `Capped: the factors come to ×${explained.capped_from}.`,
          `已封顶：各项相乘为 ${explained.capped_from} 倍。`,
        ),
      ),
    explained.liabilities.map((link) => h("p.notice", link.text, " ", links(link.steps))),
    explained.transfers.length > 0 &&
      h(
        "ul.plain.small",
        explained.transfers.map(({ text }) => h("li", text)),
      ),
    figures(explained, players),
    slip &&
      h(
        "div.notice.warn",
        h("b", LIKELY_SLIP),
        slip.text,
        others.length > 0 &&
          h(
            "details",
            h("summary", t("Other possibilities", "其他可能")),
            h(
              "ul.plain",
              others.map(({ text }) => h("li", text)),
            ),
          ),
      ),
  );
}
