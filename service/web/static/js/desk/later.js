// The later hands that a ruling disturbs. The referee keeps each one's figures, or prices it anew.
import { fill, h } from "../lib/dom.js";
import { signed, t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { isSame } from "../lib/values.js";
import { handName } from "../lib/words.js";
import { choice } from "../table/fields.js";
import { namesIn } from "./file.js";

const WHY = t(
  "This changes who should have dealt these hands, on what streak, or who pays. Keep a hand that the table really played as recorded.",
  "这会改变以下各局应有的庄家、连庄数或付分的人。如果牌桌当时确实是按记录打的，请维持原分数。",
);

function priceWords({ dealer, streak, payments }, names) {
  const paid = payments.map((points, seat) => `${names[seat]} ${signed(points)}`).join(" ");
  if (dealer === null || streak === null) return paid;
  const dealt = t(
    `${names[dealer]} deals, streak ${streak}`,
    `${names[dealer]}坐庄，第 ${streak} 庄`,
  );
  return `${dealt} · ${paid}`;
}

function handChoice({ hand, kept, repriced }) {
  const [keep, reprice] = [t("Keep", "维持原分数"), t("Re-price", "重新算分")];
  const options = [
    [undefined, t("Not decided here", "暂不决定")],
    ["keep", keep],
  ];
  if (repriced) options.push(["reprice", reprice]);
  const control = choice(handName(hand), options);
  const line = (label, price) =>
    price && h("p.small", h("b", label), t(": ", "："), priceWords(price, namesIn(hand)));
  const body = h("div.stack.tight", control, line(keep, kept), line(reprice, repriced));
  return { hand, body, read: control.read };
}

/** `list` takes a preview's `later_hands`, and `read` gives the ruling's `keep` and `reprice`. */
export function laterHands() {
  const element = h("fieldset.later.stack.tight", { hidden: true });
  /** @type {any[]} */
  let listed = [];
  /** @type {ReturnType<typeof handChoice>[]} */
  let choices = [];
  const list = (hands) => {
    if (isSame(hands, listed)) return;
    [listed, choices] = [hands, hands.map(handChoice)];
    element.hidden = hands.length === 0;
    const legend = h("legend", t("Later hands", "后续各局"));
    fill(element, legend, hint(WHY), ...choices.map((each) => each.body));
  };
  const chosen = (way) => choices.filter((each) => each.read() === way).map((each) => each.hand);
  const read = () => ({ keep: chosen("keep"), reprice: chosen("reprice") });
  return { element, list, read };
}
