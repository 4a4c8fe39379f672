// Games among the tournament's players, outside any round.
import { $$, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, hint } from "../lib/parts.js";
import { CASUAL } from "../lib/words.js";
import { showCards } from "../printing/cards.js";
import { WINDS } from "../tournament/words.js";
import { tableCard } from "./round_prints.js";
import { change, playerChoices, tournament } from "./state.js";

async function start() {
  const choices = playerChoices(tournament.players);
  const seat = (wind, at) => field(wind, select("player", choices, choices[at][0]));
  const started = await dialog({
    title: CASUAL,
    body: [
      hint(
        t(
          "It counts in the players' records, and not in the standings.",
          "计入选手的个人战绩，不计入排名。",
        ),
      ),
      h("div.pair", WINDS.map(seat)),
    ],
    action: t("Start", "开局"),
    submit: (form) =>
      change("post", "/casual-games", { players: $$("select", form).map((seat) => seat.value) }),
  });
  const { name, dealing } = tournament.setup;
  if (started) await showCards([tableCard(name, CASUAL, dealing, started.cards[0])]);
}

export const casualGames = () =>
  tournament.players.length >= 4 &&
  h(
    "div.row",
    action(t("Start a casual game", "开一桌友谊局"), start, ".small.quiet"),
    tournament.casual.map((id, at) =>
      h("a.small", { href: `/matches/${id}` }, `${CASUAL} ${at + 1}`),
    ),
  );
