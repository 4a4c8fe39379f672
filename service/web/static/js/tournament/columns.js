// The heading of a player's column, the same on a printed sheet and where it is typed in.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { COMMA, EMPTY_SEAT } from "../lib/words.js";

const spell = ({ name, first_hand: hand }) =>
  hand === 1 ? name || EMPTY_SEAT : t(`${name} from hand ${hand}`, `第 ${hand} 局起${name}`);

export const columnName = ({ name }) => name || EMPTY_SEAT;
export const isEmptyIn = ({ empty_from: first }, hand) => first !== null && first <= hand;

/** Nothing if the player who gets the result plays throughout. */
export const occupantsOf = ({ name, occupants, empty_from: first }) => [
  occupants.length > 0 &&
    h("small.occupants", t("Played by ", "上场："), occupants.map(spell).join(COMMA)),
  name !== "" &&
    first !== null &&
    h("small.occupants", t(`Empty from hand ${first}`, `第 ${first} 局起空位`)),
];
