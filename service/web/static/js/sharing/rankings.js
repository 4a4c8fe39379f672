// Summaries of standings, to share.
import { signed, t } from "../lib/page.js";
import { NAME, POINTS, RANK, rounded, SCORE } from "../tournament/words.js";

const PROVISIONAL = t(
  "Provisional: these figures may still change.",
  "暂定成绩，之后可能还会变动。",
);

/** Each is a heading, and a row's figure in words. */
export const POINTS_AND_SCORE = [
  [POINTS, (row) => rounded(row.points)],
  [SCORE, (row) => signed(Number(row.score.toFixed(2)))],
];

function nameOf({ name, team, provisional, filler, withdrawn, disqualified }) {
  const marks = [
    provisional && t("provisional", "暂定"),
    filler && t("filler", "陪打"),
    disqualified ? t("disqualified", "取消资格") : withdrawn && t("withdrawn", "退赛"),
  ].filter(Boolean);
  return (name ?? team) + marks.map((mark) => t(` (${mark})`, `（${mark}）`)).join("");
}

/**
 * `rows` are players' or teams', each with a `rank`. One provisional row makes it all so.
 * @param {{title: string, subtitle: string, rows: any[], figures?: any[], heading?: string,
 *   provisional?: boolean, notes?: any[], reminder?: any}} ranking
 * @returns {import("./share.js").Summary}
 */
export function rankingSummary({
  rows,
  figures = POINTS_AND_SCORE,
  heading = NAME,
  provisional,
  ...rest
}) {
  const cells = rows.map((row) => [
    String(row.rank ?? "–"),
    nameOf(row),
    ...figures.map(([, figureOf]) => String(figureOf(row))),
  ]);
  const slashed = (parts) => parts.join(" / ");
  const line = ([rank, name, ...own]) =>
    `${rank}${rank === "–" ? "" : "."} ${name}${t(": ", "：")}${slashed(own)}`;
  const legend = slashed(figures.map(([words]) => words));
  return {
    ...rest,
    caveat: (provisional || rows.some((row) => row.provisional)) && PROVISIONAL,
    columns: [
      { heading: RANK },
      { heading, isWide: true },
      ...figures.map(([words]) => ({ heading: words, isFigure: true })),
    ],
    rows: cells,
    lines: [t(`(${legend})`, `（${legend}）`), ...cells.map(line)],
  };
}
