// Chi, pung, kong and win, when every move is recorded. Any seat can be named, legal or not.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { tilePicker } from "../lib/picker.js";
import { tileName, tiles } from "../lib/tiles.js";
import { SEATS, choice, seatOptions } from "../table/fields.js";
import { rack, winningRack } from "../table/rack.js";
import { askPattern, pickerPhotos, seatButtons, wins } from "./hands.js";
import { confirmHand } from "./preview.js";
import { enterMove } from "./repeats.js";
import { step, tap } from "./stage.js";

const others = ({ claimable }) => SEATS.filter((seat) => seat !== claimable.seat);

function declare(pad, event, verb) {
  const [who, what] = [pad.names[event.seat], event.tile ? tileName(event.tile) : ""];
  enterMove({ event, words: t(`${who}: ${verb} ${what}`, `${who}${verb}${what}。`) });
}

export function askPung(pad, position) {
  const { tile } = position.claimable;
  const onPick = (seat) => declare(pad, { type: "pung", seat, tile }, t("pung", "碰"));
  const title = t(`Who pungs ${tileName(tile)}?`, `谁碰${tileName(tile)}？`);
  step(title, seatButtons(pad, position, onPick, others(position)));
}

export function askChi(pad, position, due) {
  const {
    claimable: { tile },
    wildcard,
  } = position;
  const who = choice(t("Who", "谁吃"), seatOptions(pad.names), due);
  const take = (own) =>
    declare(pad, { type: "chi", seat: who.read(), tile, with: own }, t("chi", "吃"));
  const run = (own) => tap(tiles(own, { wildcard }), () => take(own), { class: "run" });
  const title = t(`Chi ${tileName(tile)} with…`, `用哪两张吃${tileName(tile)}？`);
  const anyTwo = () => {
    const own = rack({ label: t("The player's own two", "自己的两张"), most: 2, wildcard });
    own.addEventListener("input", () => own.read().length === 2 && take(own.read()));
    step(title, own);
  };
  const runs = h("div.choices.runs", (pad.runs[tile] ?? []).map(run));
  step(title, runs, who, tap(t("Other tiles", "其他牌"), anyTwo, { class: "aside" }));
}

export function askKong(pad, position, due) {
  const { claimable, wildcard } = position;
  const exposed = (seat) =>
    declare(pad, { type: "kong", kind: "exposed", seat, tile: claimable.tile }, t("kong", "点杠"));
  const own = (kind, words) => {
    const ask = () => {
      const who = choice(t("Who", "谁杠"), seatOptions(pad.names), due);
      const onPick = (tile) => declare(pad, { type: "kong", kind, seat: who.read(), tile }, words);
      const unseen =
        kind === "concealed" && tap(t("Not seen", "没看到牌"), () => onPick(undefined));
      step(words, who, tilePicker({ onPick, wildcard }), unseen);
    };
    return tap(words, ask, { class: "large" });
  };
  const name = claimable && tileName(claimable.tile);
  step(
    t("Kong", "杠"),
    h(
      "div.choices",
      own("concealed", t("Concealed kong", "暗杠")),
      own("added", t("Added kong", "加杠")),
    ),
    claimable && [
      h("h3", t(`Or who claims ${name}?`, `或者谁杠刚打出的${name}？`)),
      seatButtons(pad, position, exposed, others(position)),
    ],
  );
}

/** A win is priced by its tiles, its pattern or its payments, and goes nowhere without one. */
export function askWin(pad, position, due) {
  const who = choice(t("Winner", "谁胡"), seatOptions(pad.names), due);
  const shown = winningRack(position.wildcard);
  const confirm = (tiles, options) => {
    const seat = who.read();
    confirmHand(pad, { type: "win", seat, ...tiles }, wins(pad.names[seat]), options);
  };
  const next = tap(t("Work out the score", "算分"), () => confirm(shown.read()), {
    class: "primary large",
    disabled: true,
  });
  shown.addEventListener("input", () => (next.disabled = !shown.read().hand));
  const aside = (words, onclick) => tap(words, onclick, { class: "aside" });
  const instead = h(
    "div.choices",
    aside(t("Choose the pattern", "改选牌型"), () => askPattern(pad, who.read())),
    aside(t("Enter the payments", "只记收付"), () => confirm({}, { needsPaid: true })),
  );
  step(
    t("The winner's hand", "胡牌者亮牌"),
    h("div.stack.tight", who, pickerPhotos(), shown, next, instead),
  );
}
