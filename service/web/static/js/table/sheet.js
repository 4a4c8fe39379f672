// A match's score sheet, as the recorder, the desk and the viewer show it.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { differ, isSame, sum } from "../lib/values.js";
import {
  COMPUTED,
  EMPTY_SEAT,
  emptySeatWords,
  handName,
  provisionalBadge,
  substitutionWords,
  WRITTEN,
} from "../lib/words.js";
import { SEATS } from "./fields.js";
import { byPlayer, figureRow, figureTable, outcomeName } from "./figures.js";
import { isInPlay, isOpen, replayAt } from "./match.js";

const aside = (label, figures, notes) => figureRow(label, figures, { class: "aside" }, notes);
const note = (words, look) => words && h("span.note", { class: look }, words);

/** By seat: who dealt, on what streak, and who is liable to the winner. */
function stakeNotes({ dealer, streak, winner, links, empty_seat: empty }) {
  const has = (link) => links.some((each) => isSame(each, link));
  return SEATS.map((seat) => [
    seat === empty && note(EMPTY_SEAT),
    seat === dealer && note(t("Dealer", "庄"), "deals"),
    seat === dealer && streak > 1 && note(t(`streak\u00a0${streak}`, `${streak} 连庄`), "deals"),
    has([winner, seat]) && note(t("Fed three", "承包"), "liable"),
    has([seat, winner]) && note(t("Took three", "反承包"), "liable"),
  ]);
}

/** The figures that the table wrote and that the rules give, each on its own dealer and streak. */
function readingsOf(result) {
  const { claimed, payments, dealer, streak, claimed_dealer: claimedDealer } = result;
  const written = {
    figures: claimed,
    dealer: claimedDealer ?? dealer,
    streak: result.claimed_streak ?? streak,
  };
  return { written, computed: { figures: payments, dealer, streak } };
}

function handRows(report, result, seated, href, isProvisional) {
  const { hand, official, payments, claimed, evidence, voided } = result;
  const { written, computed } = readingsOf(result);
  const isAsWritten = isSame(claimed, official) && differ(payments, official);
  const counted = { ...(isAsWritten ? written : computed), figures: official };
  const notes = (reading) => byPlayer(stakeNotes({ ...result, ...reading }), seated);
  const other = (words, reading) => {
    const isLikeStaked = reading.dealer === counted.dealer && reading.streak === counted.streak;
    if (reading.figures === null || isSame(reading, counted)) return null;
    return aside(words, byPlayer(reading.figures, seated), isLikeStaked ? [] : notes(reading));
  };
  const outcome = isInPlay(report, hand) ? t("in play", "进行中") : outcomeName(result);
  const link = {
    href: href({ hand }),
    "data-hand": hand,
    "aria-label": `${handName(hand)} ${outcome}`,
  };
  const label = [
    h("a.to-hand", link, h("b", hand), h("span", outcome)),
    isProvisional && provisionalBadge(),
    counted.dealer === null && note(t("Dealer not known", "庄家不明")),
  ];
  return [
    figureRow(label, byPlayer(official, seated), { "data-row": hand }, notes(counted)),
    other(WRITTEN, written),
    !voided && evidence !== "score" && other(COMPUTED, computed),
  ];
}

/** Every row here is by player. Totals that were written down know of no penalty. */
function totalRows(report, penalties) {
  const { official_totals: official, written_totals: written, totals, hands } = report;
  const lost = (player) => sum(penalties.map(({ seat, points }) => (seat === player ? points : 0)));
  const scores = official.map((total, player) => total + lost(player));
  const computed = totals.map((total, player) => total - lost(player));
  const isUnlikeHands = hands.length === 0 || differ(computed, official);
  const source = report.adopted_totals_by
    ? t("Set by the referee", "裁判裁定的总分")
    : isUnlikeHands && isSame(written, scores) && t("As the table wrote", "按牌桌所记总分");
  const label = [t("Total", "合计"), " ", report.provisional && provisionalBadge(), note(source)];
  return [
    figureRow(label, official),
    written && differ(written, scores) && aside(WRITTEN, written),
    hands.length > 0 && isUnlikeHands && aside(COMPUTED, computed),
  ];
}

const penaltyRow = ({ seat, points }) =>
  figureRow(
    t("Penalty", "罚分"),
    SEATS.map((player) => (player === seat ? -points : null)),
  );

function sanctionList({ sanctions }) {
  const line = ({ name, hand, offence_name: offence, words }) =>
    h("li", h("b", name), " · ", [handName(hand), offence, words].filter(Boolean).join(" · "));
  const standing = sanctions.filter((each) => each.revoked_by === null);
  const label = { "aria-label": t("Sanctions", "处罚") };
  return standing.length > 0 && h("ul.plain.small.sanctions", label, standing.map(line));
}

/** `seating[n]` is who sat where in hand n, and `href({hand})` is where a hand's link leads. */
export function scoreSheet(report, { seating, hands = report.hands, href = replayAt }) {
  const penalties = report.rulings.filter((each) => each.points && each.revoked_by === null);
  const matters = [...report.findings, ...report.disputes, ...report.incidents];
  const provisional = new Set(matters.filter(isOpen).map((matter) => matter.hand));
  const rows = hands.map((result) =>
    handRows(report, result, seating[result.hand], href, provisional.has(result.hand)),
  );
  return [
    figureTable(report.players, [rows, penalties.map(penaltyRow)], totalRows(report, penalties)),
    [...emptySeatWords(report), ...substitutionWords(report)].map((words) => hint(words)),
    sanctionList(report),
  ];
}

/** For wherever players are asked to confirm totals. */
export const provisionalNotice = (report) =>
  report.provisional &&
  h(
    "p.notice.warn",
    t(
      "These totals are provisional: something still awaits a referee.",
      "还有事项等待裁判处理，以上成绩为暂定。",
    ),
  );
