// A summary of a won hand, to share.
import { outcomeWords } from "../lib/explanation.js";
import { signed, t } from "../lib/page.js";
import { tileName } from "../lib/tiles.js";
import { differ } from "../lib/values.js";
import { COMMA, handName } from "../lib/words.js";
import { isOpen } from "../table/match.js";
import { NAME, SCORE } from "../tournament/words.js";

const COLON = t(": ", "：");

function caveatOf({ report, perspective }, { hand, voided }) {
  if (perspective.view || perspective.version)
    return t(
      "An earlier form of the record, which may not count.",
      "这是较早的记录，不一定是最终成绩。",
    );
  if (voided || report.voided) return t("Void: this does not count.", "已作废，不计入成绩。");
  const matters = [...report.findings, ...report.disputes, ...report.incidents];
  return (
    matters.some((matter) => isOpen(matter) && [hand, null].includes(matter.hand)) &&
    t("Provisional: it awaits a referee.", "暂定成绩：有待裁判处理。")
  );
}

/** By name, since many phones have no picture for Unicode's tiles. */
function groupWords({ tiles, stands_for: roles }) {
  const name = (tile, at) =>
    roles[at] === tile
      ? tileName(tile)
      : t(`wildcard as ${tileName(roles[at])}`, `财神(${tileName(roles[at])})`);
  return tiles.length ? tiles.map(name).join(t(", ", " ")) : t("concealed kong", "暗杠");
}

/**
 * `source` is the viewer's, and `explained` the API's Explanation.
 * @returns {import("./share.js").Summary}
 */
export function handSummary(source, explained, { players, wildcard }) {
  const { result, groups, factors, winning_tile: winning, capped_from: uncapped } = explained;
  const rows = players
    .map((name, seat) => [name, signed(result.official[seat])])
    .filter(([name], seat) => name && seat !== result.empty_seat);
  const worth = [result.name, result.multiplier > 0 && `×${result.multiplier}`];
  return {
    title: [outcomeWords(result, players), worth.filter(Boolean).join(" ")]
      .filter(Boolean)
      .join(" · "),
    subtitle: [source.report.title, handName(result.hand)].filter(Boolean).join(" · "),
    caveat: caveatOf(source, result),
    groups,
    wildcard,
    columns: [
      { heading: NAME, isWide: true },
      { heading: SCORE, isFigure: true },
    ],
    rows,
    lines: [
      ...groups.map(groupWords),
      (groups.length ? "\n" : "") + rows.map((row) => row.join(" ")).join("\n"),
    ],
    notes: [
      [
        winning && t("Winning tile", "胡的牌") + COLON + tileName(winning),
        wildcard && t("Wildcard", "财神") + COLON + tileName(wildcard),
      ]
        .filter(Boolean)
        .join(" · "),
      factors.map(({ title, factor }) => `${title} ×${factor}`).join(COMMA),
      uncapped && t(`Capped from ×${uncapped}.`, `已封顶，各项相乘为 ${uncapped} 倍。`),
      differ(result.official, result.payments) &&
        t(
          "The scores are those that count, not the computed ones.",
          "所列为实际计分，与系统算分不同。",
        ),
    ],
  };
}
