// Every move: one tap a discard. The service fills in the draws.
import { $, badge, fill, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { tilePicker } from "../lib/picker.js";
import { tile, tileName } from "../lib/tiles.js";
import { EXHAUSTED } from "../lib/words.js";
import { SEATS } from "../table/fields.js";
import { askChi, askKong, askPung, askWin } from "./claims.js";
import { discardWords } from "./entries.js";
import { confirmHand } from "./preview.js";
import { enterMove } from "./repeats.js";
import { stage, step, tap } from "./stage.js";

// Longer than a double tap, and shorter than any turn.
const REST_MILLISECONDS = 700;

let current;
let restingTile = null;
// The picker outlives each redraw, so that no tap is lost between its press and its release.
let picker, pickerWildcard;
const element = h("div.stack.tight");
const seatRow = h("div.turns", { role: "group", "aria-label": t("Who discards", "谁出牌") });
const prompt = h("p.prompt", { "aria-live": "polite" });
const pickerSlot = h("div");
const claimRow = h("div.claims");
fill(element, seatRow, prompt, pickerSlot, claimRow);

let chosen = { seat: null, at: null };

/** The tile takes no tap for a moment. It is named, since a flip brings a new picker. */
function rest(name) {
  const mark = (isResting) =>
    $(`[data-tile="${name}"]`, picker).classList.toggle("resting", isResting);
  restingTile = name;
  mark(true);
  setTimeout(() => {
    if (restingTile === name) restingTile = null;
    mark(false);
  }, REST_MILLISECONDS);
}

function onPick(name) {
  if (name === restingTile) return;
  pick(name);
  rest(name);
}

function pick(name) {
  const { pad, position, seat } = current;
  const who = pad.names[seat];
  if (position.wildcard === null && position.claimable === null) {
    const words = t(`${tileName(name)} is flipped.`, `翻出${tileName(name)}作财神。`);
    return enterMove({ event: { type: "flip", tile: name }, words });
  }
  /** @type {Api.Schema<"Discard">} */
  const event = { type: "discard", seat, tile: name };
  const words = discardWords(who, name);
  if (name !== position.wildcard) return enterMove({ event, words });
  const announce = (float, label) =>
    tap(label, () => enterMove({ event: { ...event, float }, words }), { class: "large" });
  step(
    t(`Did ${who} announce a float?`, `${who} 是财飘吗？`),
    h(
      "div.choices",
      announce(true, t("Float", "财飘")),
      announce(false, t("No float", "不是财飘")),
    ),
  );
}

function seatButton(seat, mark) {
  const { pad, position } = current;
  const onclick = () => {
    chosen = { seat, at: mark };
    stage.onHome();
    $('[aria-pressed="true"]', seatRow).focus();
  };
  const notes = [
    seat === position.dealer && badge(t("Dealer", "庄"), "bad"),
    seat === pad.table?.circle && badge(t("Circle", "飘"), "warn"),
  ];
  return tap([h("span.name", pad.names[seat]), h("span", notes)], onclick, {
    "aria-pressed": seat === current.seat,
  });
}

function promptWords({ pad, position, seat }) {
  const { claimable, wildcard } = position;
  if (wildcard === null && !claimable) return h("b", t("Tap the flipped tile", "请点翻出的财神"));
  const ask =
    seat === null
      ? t("Tap who discards next", "请先点出牌的人")
      : t(`${pad.names[seat]} discards…`, `${pad.names[seat]} 打…`);
  const last = claimable && [t("Last ", "上一张 "), tile(claimable.tile, { wildcard })];
  return [h("b.name", ask), h("span.muted.small", last)];
}

const withCurrent = (ask) => () => ask(current.pad, current.position, current.seat);
const exhausted = (pad) => confirmHand(pad, { type: "exhausted" }, EXHAUSTED);
const onDiscard = [
  tap(t("Chi", "吃"), withCurrent(askChi)),
  tap(t("Pung", "碰"), withCurrent(askPung)),
];
fill(
  claimRow,
  onDiscard,
  tap(t("Kong", "杠"), withCurrent(askKong)),
  tap(t("Win", "胡"), withCurrent(askWin), { class: "primary" }),
  tap(t("No win", "流局"), withCurrent(exhausted)),
);

export function askMove(pad, position) {
  const mark = JSON.stringify([position.hand, position.turn, position.undoable?.words]);
  if (chosen.at !== mark) chosen = { seat: null, at: null };
  current = { pad, position, seat: chosen.seat ?? position.turn };
  if (!picker || pickerWildcard !== position.wildcard) {
    pickerWildcard = position.wildcard;
    picker = tilePicker({
      onPick,
      wildcard: pickerWildcard,
      label: t("The discard", "打出的牌"),
    });
    fill(pickerSlot, picker);
  }
  picker.allow(() => current.seat !== null || position.wildcard === null);
  onDiscard.forEach((button) => (button.disabled = !position.claimable));
  fill(
    seatRow,
    SEATS.map((seat) => seatButton(seat, mark)),
  );
  fill(prompt, promptWords(current));
  return element;
}
