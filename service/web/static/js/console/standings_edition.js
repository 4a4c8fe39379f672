// Says which edition the standings on the page are, so that a printout can be traced.
import { api } from "../lib/api.js";
import { t, when } from "../lib/page.js";
import { findLast, isSame } from "../lib/values.js";
import { AT } from "./state.js";

function isPublishedAs(rows, placings) {
  const placed = new Map(placings.map((placing) => [placing.player, placing]));
  const figures = ({ rank, score, provisional }, points) => [rank, score, provisional, points];
  return rows.every((row) => {
    const placing = placed.get(row.player);
    // An edition leaves out those who have nothing yet.
    if (!placing) return row.rounds.length === 0 && row.points === 0 && row.score === 0;
    return isSame(figures(row, row.exact_points), figures(placing, placing.points));
  });
}

/** `standings` are those at `moment`. */
export async function editionWords(standings, editions, moment) {
  const isDue = ({ round, at }) => round === standings.round && new Date(at) <= new Date(moment);
  const summary = findLast(editions, isDue);
  const edition = summary && (await api.get(`${AT}/editions/${summary.number}`));
  if (edition && isPublishedAs(standings.rows, edition.placings)) {
    const [number, date] = [edition.number, when(edition.at)];
    return t(`Edition ${number}, published ${date}`, `第 ${number} 版，发布于 ${date}`);
  }
  const date = when(moment);
  return t(`Not a published edition. As they stood on ${date}`, `非正式发布的版本，截至 ${date}`);
}
