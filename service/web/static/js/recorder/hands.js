// A hand in a few taps: winner, pattern, then the payments to confirm.
import { badge, h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { last } from "../lib/values.js";
import { handPhotos } from "../photos/gallery.js";
import { DEAD_HAND, EXHAUSTED, WARNINGS } from "../lib/words.js";
import { SEATS } from "../table/fields.js";
import { winningRack } from "../table/rack.js";
import { confirmHand } from "./preview.js";
import { finish, stage, step, tap } from "./stage.js";

const SHOWN_OF_A_FAMILY = 8;
const FAMILIES = {
  chains: t("Kongs and floats", "杠与财飘"),
  seven_pairs: t("Seven pairs", "七对"),
  other: t("Others", "其他"),
};

export function seatButtons(pad, position, onPick, seats = SEATS) {
  const button = (seat) => {
    const total = pad.report.official_totals[last(pad.seating)[seat]];
    const dealer = seat === position.dealer && badge(t("Dealer", "庄"), "bad");
    const figure = position.hasTotals ? points(total) : h("span.muted", "…");
    const isDead = pad.dead[seat] === "match" || (pad.dead[seat] && position.hand === pad.hand);
    const marks = [
      isDead && badge(DEAD_HAND, "bad"),
      pad.warnings[seat] && badge(WARNINGS[pad.warnings[seat]], "warn"),
    ].filter(Boolean);
    const words = [
      h("span.name", pad.names[seat]),
      h("span.small", dealer, " ", figure),
      marks.length > 0 && h("span.small", marks),
    ];
    return tap(words, () => onPick(seat), { class: "seat" });
  };
  return h("div.choices", seats.filter((seat) => seat !== position.empty).map(button));
}

export function askDealer(pad, position) {
  const onPick = (dealer) => {
    const words = t(`${pad.names[dealer]} deals.`, `${pad.names[dealer]}坐庄。`);
    finish({ event: { type: "hand", dealer }, words });
  };
  const title =
    position.hand === 1 ? t("Who deals first?", "谁先坐庄？") : t("Who deals?", "谁坐庄？");
  const hint = t(
    "After this, dealer and streak follow by themselves.",
    "之后的庄家和连庄会自动跟进。",
  );
  return [h("h2", title), seatButtons(pad, position, onPick), h("p.hint", hint)];
}

export function askWinner(pad, position) {
  const exhausted = () => confirmHand(pad, { type: "result", winner: null }, EXHAUSTED);
  return [
    h("h2", t("Who won?", "谁胡了？")),
    seatButtons(pad, position, (winner) => askPattern(pad, winner)),
    tap(t("Nobody: exhausted", "流局"), exhausted, { class: "large" }),
  ];
}

export const wins = (name) => t(`${name} wins`, `${name} 胡牌`);

export function askPattern(pad, winner) {
  const title = wins(pad.names[winner]);
  const button = ({ name, multiplier, result }) => {
    const event = { type: "result", winner, ...result };
    const onclick = () => confirmHand(pad, event, `${title} · ${name} ×${multiplier}`);
    return tap([h("span", name), h("span.times", `×${multiplier}`)], onclick, { class: "pattern" });
  };
  const family = (name) => pad.patterns.filter((each) => each.family === name).map(button);
  const section = ([name, words]) => {
    const buttons = family(name);
    const rest = h("div.choices", buttons.splice(SHOWN_OF_A_FAMILY));
    const higher =
      rest.hasChildNodes() && h("details", h("summary", t("Higher still", "更大的牌型")), rest);
    return buttons.length > 0 && [h("h3", words), h("div.choices", buttons), higher];
  };
  const rarer = () =>
    step(title, h("div.rarer.stack.tight", Object.entries(FAMILIES).map(section)));
  step(
    title,
    h("div.choices", family("common")),
    h(
      "div.choices",
      tap(t("Rarer patterns", "更多牌型"), rarer, { class: "aside" }),
      tap(t("Enter the tiles", "按牌面算"), () => askTiles(pad, winner), { class: "aside" }),
    ),
  );
}

function counter(label, most) {
  const buttons = Array.from({ length: most + 1 }, (_, count) =>
    tap(String(count), () => choose(count), { "aria-pressed": count === 0 }),
  );
  const choose = (count) =>
    buttons.forEach((button, at) => (button.ariaPressed = String(at === count)));
  const row = h(
    "div.counter",
    { role: "group", "aria-label": label },
    h("span.hint", label),
    buttons,
  );
  return Object.assign(row, { read: () => buttons.findIndex((b) => b.ariaPressed === "true") });
}

/** The tiles can be photographed, and then entered from the picture once they are swept away. */
export const pickerPhotos = () =>
  handPhotos(stage.seen.hand, "picker", { adds: true, isLarge: true });

function askTiles(pad, winner) {
  const title = wins(pad.names[winner]);
  const tiles = winningRack("P");
  const kongs = counter(t("Kongs just before", "胡前连杠"), 4);
  const floats = counter(t("Floats just before", "胡前财飘"), 3);
  const order = h("input", { type: "checkbox" });
  const orderLine = h(
    "label.check",
    { hidden: true },
    order,
    t("A float came after the last kong", "最后一杠之后又飘了财神"),
  );
  const onward = () => {
    const chain = { kongs: kongs.read(), floats: floats.read() };
    if (!orderLine.hidden && order.checked) chain.replacement = false;
    confirmHand(pad, { type: "result", winner, ...tiles.read(), ...chain }, title);
  };
  const next = tap(t("Work out the score", "算分"), onward, {
    class: "primary large",
    disabled: true,
  });
  const update = () => {
    next.disabled = !tiles.read().hand;
    orderLine.hidden = !(kongs.read() && floats.read());
  };
  const flipped = t(
    "Enter a wildcard as the white dragon, and a white dragon as the flipped tile.",
    "财神请点白板；真正的白板请点翻出的那张牌。",
  );
  const body = [
    pad.flips && h("p.notice", flipped),
    pickerPhotos(),
    tiles,
    kongs,
    floats,
    orderLine,
    next,
  ];
  step(title, h("div.stack.tight", { oninput: update, onclick: update }, body));
}
