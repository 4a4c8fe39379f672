// The score calculator. The service does the scoring.
import { Problem, request } from "./lib/api.js";
import { $, fill, h } from "./lib/dom.js";
import { diagnosis, factorList, tileGroups } from "./lib/explanation.js";
import { valuesOf } from "./lib/forms.js";
import { language, t } from "./lib/page.js";
import { tilePicker } from "./lib/picker.js";
import { sorted, tile } from "./lib/tiles.js";
import { sum } from "./lib/values.js";

const wildcard = "P";
const COPIES = 4;
// The rules and the base belong to the table, and outlast a hand.
const HAND_FIELDS = ["melds", "kongs", "floats"];
const EXAMPLE = { hand: "1m 2m 3m 4p 5p 6p 7s 8s 9s E E E P".split(" "), draw: "5m" };

const form = $("#options");
const picker = tilePicker({ onPick, wildcard });
let hand = [];
let draw = null;
let asks = 0;

const room = () => 13 - 3 * form.elements.melds.value;

function onPick(name) {
  if (hand.length < room()) hand = sorted([...hand, name]);
  else draw = name;
  update();
}

function enter(held) {
  ({ hand, draw } = held);
  update();
}

function startOver(held) {
  for (const name of HAND_FIELDS) form.elements[name].value = 0;
  enter(held);
}

function payments(owed) {
  const streaks = ({ streak }) =>
    owed.length === 1 ? t("Any", "不限") : streak === owed.length ? `${streak}+` : streak;
  const cell = (three) =>
    h("td.number", h("b.gain", `+${sum(three)}`), h("div.muted.small", three.join(" + ")));
  return [
    h(
      "table.compact",
      h(
        "thead",
        h(
          "tr",
          h("th", t("Streak", "连庄")),
          h("th.number", t("Dealer wins", "庄家胡")),
          h("th.number", t("Another wins", "闲家胡")),
        ),
      ),
      h(
        "tbody",
        owed.map((row) =>
          h("tr", h("th", { scope: "row" }, streaks(row)), cell(row.to_dealer), cell(row.to_other)),
        ),
      ),
    ),
    h(
      "p.muted.small",
      t(
        "Under each sum is what the three losers pay, a losing dealer first. Liability is left out.",
        "小字是三家各付的分数，闲家胡时庄家列在最前；未计承包。",
      ),
    ),
  ];
}

function verdict({ possible, name, multiplier, capped_from: product }) {
  if (!multiplier) return name;
  if (!possible) return t("Impossible hand", "不可能出现的牌");
  return `${name} ×${multiplier}${product ? t(" (capped)", "（封顶）") : ""}`;
}

const winCard = ({ name, name_zh: chinese, multiplier, capped_from: product, ...scored }) => [
  h(
    "div.row.spread",
    h(
      "div",
      h("h2.pattern", name),
      language !== "zh" && h("div.muted", { lang: "zh-Hans" }, chinese),
    ),
    h("span.multiplier", `×${multiplier}`),
  ),
  tileGroups(scored.groups, { wildcard, winningTile: draw }),
  factorList(scored.factors),
  product &&
    h(
      "p.notice",
      t(
        `The factors come to ×${product}, but these rules cap a hand at ×${multiplier}.`,
        `各项相乘为 ${product} 倍，但本规则 ${multiplier} 倍封顶。`,
      ),
    ),
  payments(scored.owed),
  diagnosis(scored.why),
];

const noWinCard = ({ waits, why }) => [
  diagnosis(why),
  waits.length > 0 && [
    h("p", t("These tiles would have won:", "摸到这些牌才能胡：")),
    h(
      "div.groups.felt",
      waits.map((name) => tile(name, { wildcard })),
    ),
  ],
  h(
    "p.muted",
    t(
      "Tap a tile in the hand to take it out, or pick another winning tile.",
      "点手牌可以拿掉一张，也可以另选一张胡的牌。",
    ),
  ),
];

const impossibleCard = ({ impossible_because: reason }) => [
  h("p.notice.bad", reason),
  h(
    "p.muted",
    t(
      "Check the wildcards, the melds, the kongs and the floats.",
      "请核对财神张数、摊数、连杠次数和财飘次数。",
    ),
  ),
];

function scoreCard(scored) {
  if (scored.possible && scored.multiplier > 0) return winCard(scored);
  return [h("h2", verdict(scored)), (scored.possible ? noWinCard : impossibleCard)(scored)];
}

const showExample = () => startOver(EXAMPLE);

async function score() {
  const mine = ++asks;
  const show = (...content) => mine === asks && fill($("#result"), content);
  if (hand.length !== room() || !draw) {
    return show(
      h(
        "div.empty.stack",
        t("The score appears once the hand is complete.", "牌选齐后，这里会显示倍数和分数。"),
        h(
          "div",
          h("button", { type: "button", onclick: showExample }, t("Show an example", "看个例子")),
        ),
      ),
    );
  }
  if (!form.checkValidity())
    return show(
      h(
        "p.notice.bad",
        t("The base is a whole number from 1 to 1,000,000.", "底分须为 1 到 1000000 的整数。"),
      ),
    );
  const { kongs, floats, rules, base } = valuesOf(form);
  try {
    const scored = await request("GET", "/calculator/score", {
      query: { kongs, floats, rules, base, hand: hand.join(" "), draw },
    });
    if (show(scoreCard(scored))) fill($("#progress"), h("b", verdict(scored)));
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    show(h("p.notice.bad", problem.message));
  }
}

function update() {
  const missing = room() - hand.length;
  const removable = (name, rest) =>
    tile(name, { wildcard, note: t("tap to remove", "点击拿掉"), onclick: () => enter(rest) });
  fill(
    $("#hand"),
    hand.map((name, at) =>
      removable(name, { hand: hand.filter((_, other) => other !== at), draw }),
    ),
    Array.from({ length: missing }, () => h("span.slot")),
  );
  fill($("#draw"), draw ? removable(draw, { hand, draw: null }) : h("span.slot", t("Win", "胡")));
  $("#progress").textContent =
    missing > 0
      ? t(`${missing} more to go`, `还差 ${missing} 张`)
      : missing < 0
        ? t(`Take out ${-missing} for the melds`, `多了 ${-missing} 张，请拿掉已吃碰杠的牌`)
        : draw
          ? ""
          : t("Now the winning tile", "再选胡的那张");
  // Too many wildcards can be entered, so that the page says why no play gives them.
  const copies = (name) => [...hand, draw].filter((held) => held === name).length;
  picker.allow((name) => name === wildcard || copies(name) < COPIES);
  score();
}

$("#picker").append(picker);
$("#clear").addEventListener("click", () => startOver({ hand: [], draw: null }));
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
update();
