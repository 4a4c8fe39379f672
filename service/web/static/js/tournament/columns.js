// The heading of a player's column, the same on a printed sheet and where it is typed in.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { COMMA } from "../lib/words.js";

const spell = ({ name, first_hand: hand }) =>
  hand === 1 ? name : t(`${name} from hand ${hand}`, `第 ${hand} 局起${name}`);

/** Nothing if the player who gets the result plays throughout. */
export const occupantsOf = ({ occupants }) =>
  occupants.length > 0 &&
  h("small.occupants", t("Played by ", "上场："), occupants.map(spell).join(COMMA));
