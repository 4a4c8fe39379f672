// A member's line in the table of the season under way, or else of the latest.
import { api } from "../lib/api.js";
import { h, points } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { card, hint } from "../lib/parts.js";
import { provisionalBadge } from "../lib/words.js";
import { figures } from "../player/record.js";
import { POINTS, RANK, rounded, SCORE } from "../tournament/words.js";

const DAY_MS = 86_400_000;

export async function seasonCard(member) {
  const { seasons } = await api.get("/seasons");
  const begun = seasons.filter(({ from }) => Date.parse(`${from}T00:00`) <= Date.now());
  const season =
    begun.find(({ to }) => Date.now() < Date.parse(`${to}T00:00`) + DAY_MS) ?? begun[0];
  if (!season) return null;
  const table = await api.get(`/seasons/${season.id}/standings`, { public: true });
  const row = table.rows.find(({ player }) => player === member);
  if (!row) return null;
  const ranked = table.rows.filter(({ rank }) => rank).length;
  return card(
    [
      h("a", { href: `/seasons/${season.id}` }, season.name),
      " ",
      table.provisional && provisionalBadge(),
    ],
    h(
      "div.four",
      figures([
        [RANK, row.rank ? [String(row.rank), h("small.muted", ` / ${ranked}`)] : "–"],
        [t("Matches", "场数"), row.matches],
        [POINTS, rounded(row.points)],
        [SCORE, points(Number(row.score.toFixed(2)))],
      ]),
    ),
    row.counted < row.matches &&
      hint(t(`Matches that count: the best ${row.counted}.`, `只计成绩最好的 ${row.counted} 场。`)),
    !row.rank && hint(t("Too few matches for a rank.", "场数不足，暂无名次。")),
  );
}
