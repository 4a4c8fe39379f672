// Makes one event of play by picking: its kind, its seat, and its tiles, pattern or figures.
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { EXHAUSTED } from "../lib/words.js";
import { choice, paymentFields, seatOptions } from "../table/fields.js";
import { liabilityFields } from "../table/liability.js";
import { rack, winningRack } from "../table/rack.js";
import { depending } from "./depending.js";
import { desk } from "./file.js";

const TYPES = [
  ["result", t("Result of the hand", "本局结果")],
  ["score", t("Written score", "牌桌记分")],
  ["discard", t("Discard", "打牌")],
  ["draw", t("Draw", "摸牌")],
  ["chi", t("Chi", "吃")],
  ["pung", t("Pung", "碰")],
  ["kong", t("Kong", "杠")],
  ["win", t("Win", "胡牌")],
  ["exhausted", EXHAUSTED],
  ["hand", t("Start of a hand", "开局")],
  ["flip", t("Flipped tile", "翻财神")],
];
const KONGS = [
  ["exposed", t("Exposed", "点杠")],
  ["concealed", t("Concealed", "暗杠")],
  ["added", t("Added", "加杠")],
];
const FLOATS = [
  [undefined, t("Not recorded", "未记录")],
  [true, t("Announced", "声明了财飘")],
  [false, t("No float", "不是财飘")],
];

/** `parts` maps each of the event's fields to its control. */
function form(parts) {
  const read = () =>
    Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, part.read()]));
  return { body: Object.values(parts), read };
}

function oneTile({ was, wildcard }, label = t("Tile", "哪张牌")) {
  const part = rack({ label, most: 1, wildcard, tiles: was.tile ? [was.tile] : [] });
  const readAll = part.read;
  return Object.assign(part, { read: () => readAll()[0] });
}

const seat = ({ names, was }) => choice(t("Who", "谁"), seatOptions(names), was.seat);

function result({ names, was, outcome }) {
  const { patterns, has_liability: hasLiability } = desk.file;
  const nobody = [null, t("Nobody: exhausted", "流局")];
  const winner = choice(t("Winner", "胡牌者"), [...seatOptions(names), nobody], outcome.winner);
  const options = patterns.map((each) => [each.result, `${each.name} ×${each.multiplier}`]);
  const { type, winner: _, links, at, ...recorded } = was;
  const canKeep = type === "result" && was.winner !== null;
  if (canKeep) options.unshift([recorded, t("As recorded", "保持原记录")]);
  const pattern = choice(t("Pattern", "牌型"), options);
  const slot = h("div");
  let liability;
  const update = () => {
    pattern.hidden = winner.read() === null;
    const kept = winner.read() === outcome.winner ? outcome.links : [];
    liability = !pattern.hidden && hasLiability && liabilityFields(names, winner.read(), kept);
    fill(slot, liability);
  };
  winner.addEventListener("input", update);
  update();
  const won = () => ({ ...pattern.read(), links: liability ? liability.read() : [] });
  return {
    body: [h("div.pair", winner, pattern), slot],
    read: () => ({ winner: winner.read(), ...(pattern.hidden ? {} : won()) }),
  };
}

function win(context) {
  const [who, shown] = [seat(context), winningRack(context.wildcard, context.was)];
  return { body: [who, shown], read: () => ({ seat: who.read(), ...shown.read() }) };
}

function chi(context) {
  const { was, wildcard } = context;
  const label = t(
    "The claimed tile first, then the player's own two",
    "先点吃进的牌，再点自己的两张",
  );
  const tiles = rack({ label, most: 3, wildcard, tiles: was.with ? [was.tile, ...was.with] : [] });
  const who = seat(context);
  const read = () => ({ seat: who.read(), tile: tiles.read()[0], with: tiles.read().slice(1) });
  return { body: [who, tiles], read };
}

const FORMS = {
  result,
  win,
  chi,
  score: (c) => form({ payments: paymentFields(c.names, c.was.payments ?? c.outcome.payments) }),
  discard: (c) =>
    form({
      seat: seat(c),
      tile: oneTile(c),
      float: choice(t("Float", "财飘"), FLOATS, c.was.float),
    }),
  draw: (c) =>
    form({ seat: seat(c), tile: oneTile(c, t("Tile, if seen", "哪张牌（没看到可不选）")) }),
  pung: (c) => form({ seat: seat(c), tile: oneTile(c) }),
  kong: (c) =>
    form({
      seat: seat(c),
      kind: choice(t("Kind", "杠的种类"), KONGS, c.was.kind),
      tile: oneTile(c),
    }),
  exhausted: () => form({}),
  hand: (c) => {
    const unnamed = c.outcome.dealer === null ? [[null, t("Not known", "不明")]] : [];
    const dealers = [...unnamed, ...seatOptions(c.names)];
    return form({ dealer: choice(t("Dealer", "庄家"), dealers, c.outcome.dealer) });
  },
  flip: (c) => form({ tile: oneTile(c) }),
};

/** `was` is the event that it starts from, and `outcome` its hand's report. */
export function composer(context) {
  const type = choice(
    t("With", "内容"),
    TYPES,
    context.was.type in FORMS ? context.was.type : "discard",
  );
  const chosen = depending([type], (kind) => FORMS[kind](context));
  // What no control shows, a first hand's streak say, is carried over to an event of the same kind.
  const { streak, commitment, video } = context.was;
  const carried = () => (type.read() === context.was.type ? { streak, commitment, video } : {});
  const read = () => ({ ...carried(), type: type.read(), ...chosen.read() });
  return { body: chosen.body, read };
}
