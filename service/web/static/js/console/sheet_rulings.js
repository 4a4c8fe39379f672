// The rulings that stand on a table, under its sheet.
import { h } from "../lib/dom.js";
import { notice } from "../lib/parts.js";
import { authorName } from "../lib/words.js";

export const standingRulings = ({ rulings }) =>
  rulings.filter((ruling) => ruling.revoked_by === null && ruling.kind !== "revoke");

export const rulingNotice = ({ summary, changes, reason, by }) =>
  notice(
    "ruling",
    h("b", summary),
    changes.length > 0 &&
      h(
        "ul",
        changes.map((change) => h("li", change)),
      ),
    h("p.small.muted", [reason, by && authorName(by)].filter(Boolean).join(" · ")),
  );
