// The fields of each kind of ruling. `given` holds what the referee started from.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { last } from "../lib/values.js";
import { handName, stepName, WARNINGS } from "../lib/words.js";
import { choice, numberField, paymentFields, seatOptions } from "../table/fields.js";
import { byPlayer, outcomeName } from "../table/figures.js";
import { isInPlay } from "../table/match.js";
import { editFields } from "./amend.js";
import { depending } from "./depending.js";
import { desk, namesIn, seated } from "./file.js";
import { offenceHand, offenderChoice, sanctionFields } from "./sanction.js";

const ALREADY_GIVEN = t("Penalties already given in this match", "本场已有的罚分");
const NOTHING = { body: [], read: () => ({}) };

const handOptions = () =>
  desk.file.report.hands.map((each) => [
    each.hand,
    `${handName(each.hand)} · ${outcomeName(each)}`,
  ]);
const players = () => seatOptions(desk.file.report.players);
const single = (name, control) => ({ body: control, read: () => ({ [name]: control.read() }) });

function handChoice(given) {
  const options = handOptions();
  return choice(t("Hand", "哪一局"), options, given.hand ?? last(options)?.[0]);
}

/** @param {(hand: number) => any} fieldsFor */
function onHand(given, fieldsFor = () => NOTHING) {
  const hand = handChoice(given);
  const { body, read } = depending([hand], fieldsFor);
  return { body, read: () => ({ hand: hand.read(), ...read() }) };
}

function penalty(given) {
  // The points come off the player who is credited, even if a substitute earned the penalty.
  const playing = byPlayer(namesIn(given.hand), seated(given.hand));
  const options = players().map(([at, name]) => [
    at,
    playing[at] === name ? name : `${name} (${playing[at]})`,
  ]);
  const seat = choice(t("Player", "选手"), options, seated(given.hand)[given.seat]);
  const points = numberField(t("Points lost", "扣几分"), given.points, { min: 1, required: true });
  const read = () => ({ hand: given.hand, seat: seat.read(), points: points.read() });
  const earlier = standingRulings()
    .filter((each) => each.points)
    .map((each) => h("p.small", each.summary, t(": ", "："), each.reason));
  const reminder = earlier.length > 0 && h("div.notice", h("b", ALREADY_GIVEN), earlier);
  return { body: [reminder, h("div.pair", seat, points)], read };
}

function warning(given) {
  const [seat, hand] = [offenderChoice(given), offenceHand(given)];
  const serious = choice(t("Kind", "种类"), [
    [false, WARNINGS.warning],
    [true, WARNINGS.serious],
  ]);
  const read = () => ({ seat: seat.read(), hand: hand.read(), serious: serious.read() });
  return { body: [h("div.pair", seat, hand), serious], read };
}

function deadHand(hand, given) {
  const seat = choice(t("Player", "选手"), seatOptions(namesIn(hand)), given.seat);
  const through = choice(t("For", "期限"), [
    [undefined, t("This hand", "仅本局")],
    ["match", t("The rest of the match", "直至本场结束")],
  ]);
  const read = () => ({ seat: seat.read(), through: through.read() });
  return { body: h("div.pair", seat, through), read };
}

function emptySeat(given) {
  const { hands, ended } = desk.file.report;
  const isOpen = hands.length > 0 && isInPlay(desk.file.report, hands.length);
  const due = hands.length + (isOpen ? 0 : 1);
  const seat = choice(t("Player", "选手"), players(), seated(given.hand)[given.seat]);
  const from = numberField(t("From hand", "从第几局起"), ended ? null : due, {
    min: 1,
    required: true,
  });
  const note = t(
    "The other three play on. In a tournament, a player whose seat stays empty forfeits the round.",
    "其余三人继续对局。在赛事中，座位一直空到终场的选手本轮按弃权计。",
  );
  const read = () => ({ seat: seat.read(), hand: from.read() });
  return { body: [h("div.pair", seat, from), hint(note)], read };
}

function swapSeats() {
  const one = choice(t("Player", "选手"), players(), 0);
  const other = choice(t("Sat in the seat of", "与谁坐反了"), players(), 1);
  const from = choice(t("From", "从哪一局起"), [
    [undefined, t("The start", "开场")],
    ...handOptions(),
  ]);
  const read = () => ({ hand: from.read(), seats: [one.read(), other.read()] });
  return { body: [h("div.pair", one, other), from], read };
}

export const recordName = ({ file, step }) =>
  file ?? t(`Record at step ${step}`, `第 ${step} 步的记录`);

function adoptEvidence(given) {
  const records = desk.file.second_records;
  const options = records.map((each) => [each, recordName(each)]);
  const chosen = records.find((each) => each.step === given.evidence);
  return depending([choice(t("Second record", "补充记录"), options, chosen)], (record) => {
    const hands = [
      [undefined, t("All its hands", "全部各局")],
      ...record.hands.map((n) => [n, handName(n)]),
    ];
    const hand = choice(t("Hand", "哪一局"), hands, given.hand);
    return { body: hand, read: () => ({ evidence: record.step, hand: hand.read() }) };
  });
}

const standingRulings = () => desk.file.report.rulings.filter((each) => each.revoked_by === null);

function revoke(given) {
  const options = standingRulings().map((each) => [
    each.step,
    `${stepName(each.step)} · ${each.summary}`,
  ]);
  return single("ruling", choice(t("Ruling", "哪项裁定"), options.reverse(), given.ruling));
}

function statedPayments(hand) {
  const { official, empty_seat: empty } = desk.file.report.hands[hand - 1];
  return single("payments", paymentFields(namesIn(hand), official, null, empty));
}

function statedTotals() {
  const { report, scores, sum_of_hands: summed } = desk.file;
  const starts = [[scores, t("The totals that count now", "目前的总分")]];
  if (report.hands.length > 0) starts.push([summed, t("The sum of the hands", "各局相加")]);
  if (report.written_totals)
    starts.push([report.written_totals, t("The written totals", "所记总分")]);
  const unnamed = report.empty_seats.find(({ seat }) => !report.players[seat])?.seat;
  const note = t("Before penalties, which still come off.", "不含罚分，罚分另行扣除。");
  return depending([choice(t("Start from", "预填"), starts)], (figures) => {
    const { body, read } = single("totals", paymentFields(report.players, figures, null, unnamed));
    return { body: [body, hint(note)], read };
  });
}

/**
 * @type {Record<Api.Schema<"RulingBody">["kind"],
 *   (given: any) => {body: any, read: () => Partial<Api.Schema<"RulingBody">>}>}
 */
const FIELDS = {
  adopt_computed: onHand,
  adopt_table: onHand,
  void_hand: onHand,
  adopt_stated: (given) => onHand(given, statedPayments),
  adopt_totals: statedTotals,
  dead_hand: (given) => onHand(given, (hand) => deadHand(hand, given)),
  amend: (given) =>
    depending([handChoice(given)], (hand) => single("edits", editFields(hand, given))),
  // Naming a second record sets all of it aside, which a ruling on one of its flags must not do.
  let_stand: (given) => ({
    body: [],
    read: () => (given.finding ? {} : { evidence: given.evidence }),
  }),
  sanction: sanctionFields,
  warning,
  penalty,
  empty_seat: emptySeat,
  swap_seats: swapSeats,
  adopt_evidence: adoptEvidence,
  void_match: () => NOTHING,
  end_match: () => NOTHING,
  revoke,
};

const WITHOUT_HANDS = [
  "let_stand",
  "adopt_totals",
  "sanction",
  "warning",
  "penalty",
  "empty_seat",
  "swap_seats",
  "void_match",
  "end_match",
];

export function isOnOffer(kind) {
  if (kind === "revoke") return standingRulings().length > 0;
  if (kind === "adopt_evidence") return desk.file.second_records.length > 0;
  return desk.file.report.hands.length > 0 || WITHOUT_HANDS.includes(kind);
}

export const kindFields = (kindChoice, given) =>
  depending([kindChoice], (kind) => FIELDS[kind](given));
