// A row of tiles that is filled from the picker. A tap on one takes it out again.
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { tilePicker } from "../lib/picker.js";
import { tile } from "../lib/tiles.js";

const FULL_HAND = 14;

/**
 * It sends an `input` event on each change. Once it holds `most`, a pick replaces the last.
 * @param {{label: string, most: number, wildcard?: string, tiles?: string[], lastIs?: string}} options
 * @returns {AnyElement}
 */
export function rack({ label, most, wildcard, tiles = [], lastIs }) {
  const held = [...tiles];
  const row = h("div.rack.felt", { role: "group", "aria-label": label });
  const count = h("span.hint");
  const change = (at, ...added) => {
    held.splice(at, 1, ...added);
    draw();
    row.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const shown = (name, at) => {
    const marks = lastIs && at === held.length - 1 ? { class: "marked", note: lastIs } : {};
    return tile(name, { wildcard, onclick: () => change(at), ...marks });
  };
  function draw() {
    fill(row, held.map(shown));
    count.textContent = most > 1 ? t(`${held.length}/${most}`, `已选 ${held.length} 张`) : "";
  }
  draw();
  const onPick = (name) => change(Math.min(held.length, most - 1), name);
  const heading = h("div.row.spread", h("span.hint", label), count);
  const element = h("div.stack.tight", heading, row, tilePicker({ onPick, wildcard }));
  return Object.assign(element, { read: () => [...held] });
}

/**
 * Reads as the `hand` and `tile` of a win or a result.
 * @param {{hand?: string[], tile?: string}} shown
 */
export function winningRack(wildcard, shown = {}) {
  const { hand, tile: drawn } = shown;
  const element = rack({
    label: t(
      "Tiles in hand, no melds; the winning tile last",
      "手牌（不含吃碰杠），胡的那张最后点",
    ),
    lastIs: t("the winning tile", "胡的牌"),
    tiles: [...(hand ?? []), ...(drawn ? [drawn] : [])],
    most: FULL_HAND,
    wildcard,
  });
  const readTiles = element.read;
  element.read = () => {
    const tiles = readTiles();
    if (tiles.length === 0) return {};
    return { tile: tiles.pop(), hand: tiles.length ? tiles : undefined };
  };
  return element;
}
