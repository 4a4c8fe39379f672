// One round at a time: its seating before it opens, and its tables afterwards.
import { h, icon } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { refill } from "../lib/redraw.js";
import { last } from "../lib/values.js";
import { roundName } from "../tournament/words.js";
import { casualGames } from "./casual.js";
import { roundHead } from "./round_head.js";
import { roundUploads } from "./round_uploads.js";
import { seatingPlan } from "./seating.js";
import { isOfficial, tournament } from "./state.js";
import { tableBoard } from "./tables.js";

function currentRound() {
  const { rounds } = tournament;
  return (rounds.find((round) => round.state !== "closed") ?? last(rounds)).round;
}

export function roundsSection(asked) {
  const number = tournament.rounds[asked - 1]?.round ?? currentRound();
  // With the number in the address, a link to any other round is a change of address.
  history.replaceState(null, "", `#rounds/${number}`);
  const chips = h("nav.row.chips.no-print", { "aria-label": t("Rounds", "轮次") });
  const [body, casual] = [h("div.stack"), h("div.no-print")];
  const uploads = isOfficial && roundUploads(number);
  const [plan, board] = [seatingPlan(update), tableBoard(update)];

  const chip = (round) =>
    h(
      "a.button.small",
      {
        href: `#rounds/${round.round}`,
        class: round.state,
        "aria-current": round.round === number ? "true" : null,
      },
      round.state === "closed" && icon("check"),
      roundName(round),
    );

  function update() {
    const round = tournament.rounds[number - 1] ?? last(tournament.rounds);
    const isOpened = round.round <= tournament.round;
    refill(chips, tournament.rounds.map(chip));
    refill(body, isOpened ? [roundHead(round), board(round)] : plan(round));
    if (!isOfficial) return;
    uploads.hidden = !isOpened;
    refill(casual, casualGames());
  }

  return { element: h("div.stack", chips, body, uploads, casual), update };
}
