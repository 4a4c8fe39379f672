// A member's latest practice games, and the button that starts another.
import { api } from "../lib/api.js";
import { h, points } from "../lib/dom.js";
import { page, t, when } from "../lib/page.js";
import { card, hint } from "../lib/parts.js";
import { PRACTICE, PRACTICE_MEANING, practiceButton } from "../practice/start.js";

const FEW_LEFT = 5;

/** @param {{hands: number, rules: string}} terms */
async function start(terms) {
  const { id } = await api.post(`/members/${page.member}/practice`, terms);
  return `/matches/${id}`;
}

function line({ id, created, ended, score }) {
  const link = ended
    ? h("a", { href: `/matches/${id}?review=1` }, t("Review", "复盘"))
    : h(
        "a",
        { href: `/matches/${id}` },
        page.isOwn ? t("Play on", "接着打") : t("In play", "进行中"),
      );
  return h("li", h("span", link, " ", h("span.muted.small", when(created))), points(score));
}

export const practiceCard = ({ games, left_today: left }) =>
  (page.isOwn || games.length > 0) &&
  card(
    PRACTICE,
    hint(PRACTICE_MEANING),
    games.length > 0 && h("ul.plain.results", games.map(line)),
    page.isOwn &&
      h(
        "div.row",
        left > 0 && practiceButton(start),
        left <= FEW_LEFT && hint(t(`Games left today: ${left}.`, `今天还能开 ${left} 场。`)),
      ),
  );
