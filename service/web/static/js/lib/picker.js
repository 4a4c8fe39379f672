// The 34 tiles as buttons. It is one stop for Tab, and the arrow keys move within it.
import { h } from "./dom.js";
import { t } from "./page.js";
import { TILES, tile } from "./tiles.js";

const MOVES = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

/**
 * The element's `allow(test)` dims and silences each tile for which `test(name)` is false.
 * @param {{onPick: (name: string) => any, wildcard?: string, label?: string}} options
 */
export function tilePicker({ onPick, wildcard, label = t("Choose a tile", "选牌") }) {
  const pick = (name, button) => button.getAttribute("aria-disabled") !== "true" && onPick(name);
  const buttons = TILES.map((name, at) =>
    tile(name, {
      wildcard,
      tabindex: at ? -1 : 0,
      onclick: (event) => pick(name, event.currentTarget),
    }),
  );
  const onkeydown = (event) => {
    const next = buttons[buttons.indexOf(event.target) + MOVES[event.key]];
    if (!next) return;
    event.preventDefault();
    buttons.forEach((button) => (button.tabIndex = button === next ? 0 : -1));
    next.focus();
  };
  const picker = h("div.picker", { role: "group", "aria-label": label, onkeydown }, buttons);
  picker.allow = (test) =>
    buttons.forEach((button, at) => button.setAttribute("aria-disabled", `${!test(TILES[at])}`));
  return picker;
}
