// A season's table as a picture and as text, and its hands as a file.
import { api } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { page, t } from "../lib/page.js";
import { POINTS_AND_SCORE, rankingSummary } from "../sharing/rankings.js";
import { SHARE_TEAMS, shareButton } from "../sharing/share.js";
import { rounded, TEAM } from "../tournament/words.js";
import { AT, season } from "./state.js";
import { AVERAGES, daysOf, headingOf, leftOutWords, MATCHES, termsWords } from "./words.js";

/** The table that players see, whoever shares it. */
async function summaryOf(ofTeams) {
  const standings = await api.get(`${AT}/standings`, { public: true });
  const { terms } = season.overview;
  const [first] = terms.ranked_by;
  const average = [AVERAGES[first], (row) => (row[first] === null ? "–" : rounded(row[first]))];
  const figures = [
    [MATCHES, (row) => row.matches],
    ...(first in AVERAGES ? [average] : []),
    ...POINTS_AND_SCORE,
  ];
  return rankingSummary({
    title: standings.name,
    subtitle: [ofTeams && t("Teams", "团体"), headingOf(standings)].filter(Boolean).join(" · "),
    ...(ofTeams ? { rows: standings.teams, heading: TEAM } : { rows: standings.rows, figures }),
    provisional: standings.provisional,
    notes: [leftOutWords(standings), daysOf(standings), termsWords(terms)],
  });
}

export const shareTable = () => shareButton(() => summaryOf(false));
export const shareTeams = () => shareButton(() => summaryOf(true), SHARE_TEAMS, ".small");

export const handsLink = () =>
  page.official &&
  h(
    "a.button.wide-only",
    { href: api.url(`${AT}/hands`), download: true },
    icon("download"),
    t("Every hand", "逐局数据"),
  );
