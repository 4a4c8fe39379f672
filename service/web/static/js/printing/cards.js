// Table cards: a code for whoever records, and one for each seat.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { WINDS } from "../tournament/words.js";
import { codeSet } from "./codes.js";
import { previewWithCodes } from "./preview.js";

const RECORD = t("Scan to keep the score", "扫码记分");
const SEATS = t(
  "Players: scan your own code to follow, confirm or dispute.",
  "选手请扫自己的二维码，可查看、确认成绩或申诉。",
);
const SECRET = t(
  "Cut these apart. A code shows its seat's tiles, so only that player gets it.",
  "请沿虚线剪开，只交给本人：扫码即可看到该座位的手牌。",
);

/** Each card is `{title, name, recorder, seats, winds?}`. A dealt table has no `recorder` token. */
export function showCards(cards) {
  const codes = codeSet();
  const draw = ({ title, name, recorder, seats, winds = WINDS }) => {
    const seat = (link, at) =>
      h(
        "figure",
        codes.place(link.token, link.name),
        h("figcaption", h("span", winds[at]), h("b", link.name)),
      );
    return h(
      "article.paper.table-card",
      { "aria-label": name },
      h(
        "header",
        h("div.grow", h("p", title), h("h2", name), h("p.small", recorder ? SEATS : SECRET)),
        recorder && h("figure.recorder", codes.place(recorder, RECORD), h("figcaption", RECORD)),
      ),
      h("div.seat-codes", { class: recorder ? null : "apart" }, seats.map(seat)),
    );
  };
  return previewWithCodes(t("Table cards", "桌卡"), cards.map(draw), codes);
}
