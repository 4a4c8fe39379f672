// A season's table on the room's screen. It shows only what players may see.
import { api } from "../lib/api.js";
import { page, t } from "../lib/page.js";
import { measureRoom, onResize, present, showTrouble } from "../projector/screen.js";
import { rankingSlides } from "../projector/slides.js";
import { rounded } from "../tournament/words.js";
import { followSeason } from "./following.js";
import { AVERAGES, headingOf, leftOutWords, MATCHES } from "./words.js";

const AT = `/seasons/${page.id}`;

/** @type {any} */
let standings = null;

function layOut() {
  if (!standings) return;
  const [room, remark] = [measureRoom(), leftOutWords(standings)];
  const [first] = standings.ranked_by;
  const byAverage = [
    [AVERAGES[first], (row) => rounded(row[first])],
    [MATCHES, (row) => row.matches],
  ];
  const ranked = standings.rows.filter((row) => row.rank);
  const players = { heading: headingOf(standings), figures: AVERAGES[first] && byAverage, remark };
  const teams = { heading: `${t("Teams", "团体")} · ${headingOf(standings)}`, remark };
  present(
    [...rankingSlides(ranked, room, players), ...rankingSlides(standings.teams, room, teams)],
    remark || t("Nobody has a rank yet", "还没有选手获得名次"),
  );
}

async function read() {
  standings = await api.get(`${AT}/standings`, { public: true });
  layOut();
}

onResize(layOut);
followSeason(read, showTrouble);
