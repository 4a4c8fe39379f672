// Who is liable to a winner, as the [claimer, feeder] links of a result.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { SEATS } from "./fields.js";

/** It sends an `input` event on each change. */
export function liabilityFields(names, winner, links = []) {
  const toggles = [];
  const toggle = (link, loser, words) => {
    const onclick = () => {
      button.ariaPressed = button.ariaPressed !== "true";
      button.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const pressed = links.some((each) => String(each) === String(link));
    const label = `${names[loser]}: ${words}`;
    const attributes = { type: "button", "aria-pressed": pressed, "aria-label": label, onclick };
    const button = h("button.small", attributes, words);
    toggles.push([link, button]);
    return button;
  };
  const row = (seat) => [
    h("span", names[seat]),
    toggle([winner, seat], seat, t("Fed three", "承包")),
    toggle([seat, winner], seat, t("Took three", "反承包")),
  ];
  const hint = t(
    "Liability, if any: who fed the winner three melds, or took three from them",
    "如有三摊：被胡牌者吃碰三摊是承包，吃碰胡牌者三摊是反承包",
  );
  const rows = h("div.liability", SEATS.filter((seat) => seat !== winner).map(row));
  const read = () => toggles.filter(([, b]) => b.ariaPressed === "true").map(([link]) => link);
  return Object.assign(h("fieldset", h("legend.hint", hint), rows), { read });
}
