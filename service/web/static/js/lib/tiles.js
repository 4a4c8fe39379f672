// Draws tiles. Size them with the CSS variable --tile, which is a tile's width.
import { h, svg } from "./dom.js";
import { assetUrl, t } from "./page.js";

/** @type {(letter: string, en: string, zh: string) => [string, string][]} */
const suit = (letter, en, zh) =>
  [..."一二三四五六七八九"].map((rank, at) => [
    `${at + 1}${letter}`,
    t(`${at + 1} ${en}`, rank + zh),
  ]);

const NAMES = new Map([
  ...suit("m", "characters", "万"),
  ...suit("p", "dots", "筒"),
  ...suit("s", "bamboo", "条"),
  ["E", t("east wind", "东风")],
  ["S", t("south wind", "南风")],
  ["W", t("west wind", "西风")],
  ["N", t("north wind", "北风")],
  ["C", t("red dragon", "红中")],
  ["F", t("green dragon", "发财")],
  ["P", t("white dragon", "白板")],
]);
const SPRITE = assetUrl("tiles.svg");

export const TILES = [...NAMES.keys()];
export const tileName = (name) => NAMES.get(name) ?? t("unseen tile", "暗牌");
export const sorted = (names) => [...names].sort((a, b) => TILES.indexOf(a) - TILES.indexOf(b));

/**
 * A null `name` is a back. With `onclick` it is a button. Other options are attributes.
 * @type {(name: string | null, options?: Record<string, any>) => AnyElement}
 */
export function tile(name, { wildcard, note, ...attributes } = {}) {
  const isWild = Boolean(name) && name === wildcard;
  const label = [tileName(name), isWild && t("wildcard", "财神"), note]
    .filter(Boolean)
    .join(t(", ", "，"));
  const element = h(
    attributes.onclick ? "button.tile" : "span.tile",
    {
      ...(attributes.onclick ? { type: "button" } : { role: "img" }),
      title: label,
      "aria-label": label,
      "data-tile": name ?? "back",
      ...attributes,
    },
    svg("svg", { viewBox: "0 0 60 80" }, svg("use", { href: `${SPRITE}#t${name ?? "back"}` })),
  );
  element.classList.toggle("wild", isWild);
  return element;
}

export const tiles = (names, options) =>
  h(
    "span.tiles",
    names.map((name) => tile(name, options)),
  );
