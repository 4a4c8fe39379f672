// The rows of the grid for one paper sheet.
import { badge, fill, h, points } from "../lib/dom.js";
import { signed, t } from "../lib/page.js";
import { differ, last } from "../lib/values.js";
import { handName, INVALID_WIN, isInvalidWin } from "../lib/words.js";
import { byPlayer } from "../table/figures.js";
import { columnName, isEmptyIn } from "../tournament/columns.js";
import { statusBadge } from "../tournament/words.js";
import { cell, figureCell, figureIn, markEmptySeat, sumBadge } from "./cells.js";
import { standingRulings } from "./sheet_rulings.js";

export const WORDS = {
  dealer: t("Dealer", "庄家"),
  winner: t("Winner", "胡家"),
  pattern: t("Pattern", "牌型"),
  liability: t("Liability", "承包"),
};
export const INCIDENT = t("Incident", "违规");

const UNWON = { exhausted: t("Exhausted", "流局"), unfinished: t("Unfinished", "未打完") };
const patternOf = (hand) =>
  isInvalidWin(hand) ? INVALID_WIN : (t(hand.name, hand.name_zh) ?? UNWON[hand.outcome] ?? "");

const lineupOf = (hand, { names_by_hand: names, seating_by_hand: seating }) => ({
  names: names[hand - 1] ?? last(names),
  seated: seating[hand - 1] ?? last(seating),
});

function recordedState(hand, report, isChanged) {
  const isOwn = (item) => item.hand === hand.hand;
  if (hand.voided || report.voided) return badge(t("Void", "已作废"));
  const isRuled = standingRulings(report).some(
    (ruling) => isOwn(ruling) && !["penalty", "warning"].includes(ruling.kind),
  );
  const isFlagged = report.findings.some(
    (finding) => isOwn(finding) && finding.settled_by === null,
  );
  return [
    isRuled && badge(t("Ruled on", "已裁定"), "warn"),
    isFlagged && statusBadge("flagged"),
    !isRuled &&
      !isFlagged &&
      (isChanged
        ? badge(t("Changed by a ruling", "因裁定而改动"), "warn")
        : badge(t("Saved", "已保存"), "good")),
  ];
}

/** With the figures that count, and under them what the table wrote if that does not. */
export function recordedRow(hand, reading) {
  const { names, seated } = lineupOf(hand.hand, reading);
  const links = hand.links.map((pair) => pair.map((seat) => names[seat]).join("–")).join(" ");
  const words = [names[hand.dealer], names[hand.winner], patternOf(hand), links];
  const written = differ(hand.claimed, hand.official) && byPlayer(hand.claimed, seated);
  const figure = (official, column) =>
    h(
      "td.number",
      points(official),
      written && h("span.under.muted", `(${signed(written[column])})`),
    );
  return h(
    "tr.recorded",
    h("th", { scope: "row" }, hand.hand),
    words.map((each) => h("td", each)),
    byPlayer(hand.official, seated).map(figure),
    h("td"),
    h(
      "td.reading",
      recordedState(hand, reading.report, Boolean(written)),
      written && h("span.under.muted", t("In brackets: as the table wrote it", "括号内为牌桌记分")),
    ),
  );
}

/** `typed` is what `cells()` gave earlier. */
export function typedRow(number, columns, typed = []) {
  const label = (words) => `${handName(number)} ${words}`;
  const words = Object.fromEntries(
    Object.entries(WORDS).map(([name, title]) => [name, cell(label(title), { name })]),
  );
  const scores = columns.map((column, at) => figureCell(label(columnName(column)), at));
  scores.forEach((input, at) => markEmptySeat(input, isEmptyIn(columns[at], number)));
  const incident = cell(label(INCIDENT), { name: "incident", class: "rare" });
  const texts = { ...words, incident };
  const inputs = [...Object.values(words), ...scores, incident];
  inputs.forEach((input, at) => (input.value = typed[at] ?? ""));
  const [total, verdict] = [h("span"), h("span")];
  const element = h(
    "tr",
    { "data-row": true },
    h("th", { scope: "row" }, number),
    inputs.map((input) => h("td", input)),
    h("td.reading", total, " ", verdict),
  );

  /** As on paper, a blank beside other figures is 0. */
  function read() {
    const figures = scores.map(figureIn);
    fill(total, sumBadge(figures));
    const written = Object.entries(texts).map(([name, input]) => [name, input.value]);
    const hasScores = figures.some((figure) => figure !== null);
    return {
      ...Object.fromEntries(written),
      scores: hasScores ? figures.map((x) => x ?? 0) : null,
    };
  }

  /** What the server made of the row. What it worked out shows in the blank cells. */
  function show(reading, mistakes, findings) {
    const [hand, { names, seated }] = [reading.report.hands[number - 1], lineupOf(number, reading)];
    for (const [name, input] of Object.entries(texts)) {
      input.setAttribute(
        "aria-invalid",
        mistakes.some((mistake) => mistake.cell === name),
      );
    }
    words.dealer.placeholder = names[hand?.dealer] ?? "";
    words.winner.placeholder = names[hand?.winner] ?? "";
    const due = hand && !hand.claimed ? byPlayer(hand.payments, seated).map(signed) : [];
    scores.forEach((input, column) => (input.placeholder = due[column] ?? ""));
    const factor = hand?.name ? ` ×${hand.multiplier}` : "";
    fill(
      verdict,
      hand && patternOf(hand) && badge(patternOf(hand) + factor, findings.length ? "warn" : "good"),
    );
  }

  /** Null if they are all blank. */
  function cells() {
    const values = inputs.map((input) => input.value);
    return values.some((value) => value.trim()) ? values : null;
  }

  return { number, element, read, show, cells };
}
