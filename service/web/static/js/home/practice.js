// The director's own practice game. They play it with a seat's link, which sees only that seat.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { card, hint } from "../lib/parts.js";
import { PRACTICE, PRACTICE_MEANING, practiceButton } from "../practice/start.js";

/** @param {{hands: number, rules: string}} terms */
async function start(terms) {
  const expert = (number) => t(`Expert ${number}`, `高手${number}`);
  const { seat_tokens: tokens } = await api.post("/matches", {
    ...terms,
    players: [t("Director", "主管"), expert(1), expert(2), expert(3)],
    dealing: "service",
    bots: [null, "expert", "expert", "expert"],
  });
  return `/sign-in#${tokens[0]}`;
}

export const practiceCard = () =>
  card(
    PRACTICE,
    hint(
      PRACTICE_MEANING,
      t(
        " You play as a player; the top bar's menu takes you back to the director.",
        "练习时你的身份是选手，可以在顶栏菜单里切回主管。",
      ),
    ),
    h("div.row", practiceButton(start)),
  );
