// Who is liable to a winner, as the [claimer, feeder] links of a result.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { isSame } from "../lib/values.js";
import { SEATS } from "./fields.js";

const holds = (links, link) => links.some((each) => isSame(each, link));

/** It sends an `input` event on each change. `proved` links are shown fixed, and are not read. */
export function liabilityFields(names, winner, links = [], proved = [], empty) {
  const toggles = [];
  const toggle = (link, loser, words) => {
    const onclick = () => {
      button.ariaPressed = String(button.ariaPressed !== "true");
      button.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const isProved = holds(proved, link);
    const pressed = isProved || holds(links, link);
    const label = `${names[loser]}: ${words}`;
    const attributes = { type: "button", "aria-pressed": pressed, "aria-label": label, onclick };
    const button = h("button.small", { ...attributes, disabled: isProved }, words);
    if (!isProved) toggles.push([link, button]);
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
  const losers = SEATS.filter((seat) => seat !== winner && seat !== empty);
  const rows = h("div.liability", losers.map(row));
  const read = () => toggles.filter(([, b]) => b.ariaPressed === "true").map(([link]) => link);
  const words = () =>
    read().map(([claimer, feeder]) =>
      claimer === winner
        ? t(`${names[feeder]} fed three`, `${names[feeder]}承包`)
        : t(`${names[claimer]} took three`, `${names[claimer]}反承包`),
    );
  const proof =
    proved.some((link) => link.includes(winner)) &&
    h("p.hint", t("The recorded moves prove this liability.", "已记录的吃碰构成承包，不能取消。"));
  return Object.assign(h("fieldset", h("legend.hint", hint), rows, proof), { read, words });
}
