// The console's standings, to share.
import { day, t } from "../lib/page.js";
import { POINTS_AND_SCORE, rankingSummary } from "../sharing/rankings.js";
import { TEAM } from "../tournament/words.js";
import { entrant, tournament } from "./state.js";

const GAMES = [t("Games", "场数"), (row) => row.rounds.length];

/** `shown` is what the page shows. A club night's figures are provisional until it closes. */
export function standingsSummary(shown, ofTeams = false) {
  const { standings, heading, edition, cuts } = shown;
  const { setup, finished, rounds } = tournament;
  const isNight = rounds[0].night;
  const isHidden =
    setup.standings === "hidden" || (setup.standings === "hidden_until_end" && !finished);
  const players = {
    rows: standings.rows.map((row) => ({
      ...row,
      disqualified: entrant(row.player)?.disqualified,
    })),
    figures: [...(isNight ? [GAMES] : []), ...POINTS_AND_SCORE],
  };
  return rankingSummary({
    title: setup.name,
    subtitle: [isNight && day(setup.date), ofTeams && t("Teams", "团体"), heading]
      .filter(Boolean)
      .join(" · "),
    ...(ofTeams ? { rows: standings.teams, heading: TEAM } : players),
    provisional: standings.provisional || (isNight && !finished),
    notes: [!ofTeams && cuts, edition],
    reminder: isHidden && t("Players cannot see these standings yet.", "排名目前对选手隐藏。"),
  });
}
