// The rows of the grid for one paper sheet.
import { badge, fill, h, points } from "../lib/dom.js";
import { signed, t } from "../lib/page.js";
import { handName } from "../lib/words.js";
import { cell, figureCell, figureIn, sumBadge } from "./cells.js";

export const WORDS = {
  dealer: t("Dealer", "庄家"),
  winner: t("Winner", "胡家"),
  pattern: t("Pattern", "牌型"),
  liability: t("Liability", "承包"),
};
export const INCIDENT = t("Incident", "违规");

const UNWON = { exhausted: t("Exhausted", "流局"), unfinished: t("Unfinished", "未打完") };
const patternOf = (hand) => t(hand.name, hand.name_zh) ?? UNWON[hand.outcome] ?? "";

export function recordedRow(hand, names) {
  const links = hand.links.map((pair) => pair.map((seat) => names[seat]).join("–")).join(" ");
  const words = [names[hand.dealer], names[hand.winner], patternOf(hand), links];
  return h(
    "tr.recorded",
    h("th", { scope: "row" }, hand.hand),
    words.map((each) => h("td", each)),
    (hand.claimed ?? hand.payments).map((figure) => h("td.number", points(figure))),
    h("td"),
    h("td.reading", hand.voided ? badge(t("Void", "已作废")) : badge(t("Saved", "已保存"), "good")),
  );
}

export function typedRow(number, names) {
  const label = (words) => `${handName(number)} ${words}`;
  const words = Object.fromEntries(
    Object.entries(WORDS).map(([name, title]) => [name, cell(label(title), { name })]),
  );
  const scores = names.map((name, seat) => figureCell(label(name), seat));
  const incident = cell(label(INCIDENT), { name: "incident", class: "rare" });
  const texts = { ...words, incident };
  const inputs = [...Object.values(words), ...scores, incident];
  const [total, reading] = [h("span"), h("span")];
  const element = h(
    "tr",
    { "data-row": true },
    h("th", { scope: "row" }, number),
    inputs.map((input) => h("td", input)),
    h("td.reading", total, " ", reading),
  );

  /** As on paper, a blank beside other figures is 0. */
  function read() {
    const figures = scores.map(figureIn);
    fill(total, sumBadge(figures));
    const typed = Object.entries(texts).map(([name, input]) => [name, input.value]);
    const hasScores = figures.some((figure) => figure !== null);
    return { ...Object.fromEntries(typed), scores: hasScores ? figures.map((x) => x ?? 0) : null };
  }

  /** What the server made of the row. What it worked out shows in the blank cells. */
  function show(hand, mistakes, findings) {
    for (const [name, input] of Object.entries(texts)) {
      input.setAttribute(
        "aria-invalid",
        mistakes.some((mistake) => mistake.cell === name),
      );
    }
    words.dealer.placeholder = names[hand?.dealer] ?? "";
    words.winner.placeholder = names[hand?.winner] ?? "";
    scores.forEach((input, seat) => {
      input.placeholder = hand && !hand.claimed ? signed(hand.payments[seat]) : "";
    });
    const factor = hand?.name ? ` ×${hand.multiplier}` : "";
    fill(
      reading,
      hand && patternOf(hand) && badge(patternOf(hand) + factor, findings.length ? "warn" : "good"),
    );
  }

  const isBlank = () => inputs.every((input) => input.value.trim() === "");
  return { number, element, inputs, read, show, isBlank };
}
