// The score calculator. The service does the scoring.
import { request } from "./lib/api.js";
import { $, fill, h } from "./lib/dom.js";
import { factorList, tileGroups } from "./lib/explanation.js";
import { language, t } from "./lib/page.js";
import { tilePicker } from "./lib/picker.js";
import { sorted, tile } from "./lib/tiles.js";
import { sum } from "./lib/values.js";

const wildcard = "P";
const COPIES = 4;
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

function enter(tiles) {
  ({ hand, draw } = tiles);
  update();
}

function payments(owed) {
  const streak = (row) =>
    owed.length === 1 ? t("Any", "不限") : row === owed.at(-1) ? `${row.streak}+` : row.streak;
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
          h("tr", h("th", { scope: "row" }, streak(row)), cell(row.to_dealer), cell(row.to_other)),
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

const scoreCard = ({ name, name_zh: chinese, multiplier, groups, factors, owed }) => [
  h(
    "div.row.spread",
    h(
      "div",
      h("h2.pattern", name),
      language !== "zh" && multiplier > 0 && h("div.muted", { lang: "zh-Hans" }, chinese),
    ),
    multiplier > 0 && h("span.multiplier", `×${multiplier}`),
  ),
  tileGroups(groups, { wildcard, winningTile: draw }),
  factorList(factors),
  multiplier > 0
    ? payments(owed)
    : h(
        "p.muted",
        t(
          "Tap a tile in the hand to take it out, or pick another winning tile.",
          "点手牌可以拿掉一张，也可以另选一张胡的牌。",
        ),
      ),
];

function showExample() {
  form.elements.melds.value = 0;
  enter(EXAMPLE);
}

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
  const { melds, ...options } = Object.fromEntries(new FormData(form));
  try {
    const scored = await request("GET", "/calculator/score", {
      query: { ...options, hand: hand.join(" "), draw },
    });
    if (show(scoreCard(scored)))
      fill($("#progress"), h("b", scored.name, scored.multiplier > 0 && ` ×${scored.multiplier}`));
  } catch (problem) {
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
  picker.allow((name) => [...hand, draw].filter((held) => held === name).length < COPIES);
  score();
}

$("#picker").append(picker);
$("#clear").addEventListener("click", () => enter({ hand: [], draw: null }));
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
update();
