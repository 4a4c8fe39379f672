// How the match stands, and a player's confirmation of its sheet.
import { api } from "../lib/api.js";
import { badge, h, icon, points } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import { page, t } from "../lib/page.js";
import { COMMA, EMPTY_SEAT, provisionalBadge, rulesName, verdictBadge } from "../lib/words.js";
import { MATCH } from "../table/match.js";
import { provisionalNotice, scoreSheet } from "../table/sheet.js";

export function standing({ report, isLive, perspective }) {
  return [
    isLive && badge(t("Live", "进行中"), "live"),
    report.voided && badge(t("Void", "已作废"), "bad"),
    report.provisional && provisionalBadge(),
    verdictBadge(report),
    perspective.view && badge(t("As recorded, without rulings", "原始记录，不含裁定"), "warn"),
    perspective.version &&
      badge(
        t(`As at version ${perspective.version}`, `版本 ${perspective.version} 时的记录`),
        "warn",
      ),
    h("span.muted.small", rulesName(report), t(` · base ${report.base}`, ` · 底分 ${report.base}`)),
  ];
}

async function confirm(report) {
  const totals = h(
    "table",
    h(
      "tbody",
      report.players.map((name, seat) =>
        h("tr", h("th", name || EMPTY_SEAT), h("td.number", points(report.official_totals[seat]))),
      ),
    ),
  );
  const isConfirmed = await dialog({
    title: t("Confirm the sheet", "确认成绩单"),
    body: [
      totals,
      provisionalNotice(report),
      h(
        "p.muted",
        t(
          "Once all the players have confirmed, only a referee can change it.",
          "全桌都确认后，只有裁判才能更改。",
        ),
      ),
    ],
    action: t(`Confirm as ${page.playerName}`, `以${page.playerName}的身份确认`),
    submit: () => api.post(`${MATCH}/confirmations`, { expected_version: report.version }),
  });
  if (isConfirmed)
    toast(t("Confirmed. Download the receipt to keep as proof.", "已确认。可以下载回执留作凭证。"));
}

export function confirmation({ report, perspective }) {
  const isDue =
    report.ended &&
    page.place !== null &&
    !report.confirmed.includes(page.place) &&
    !perspective.view &&
    !perspective.version;
  return (
    isDue &&
    h(
      "button.primary.small",
      { type: "button", onclick: () => confirm(report) },
      icon("check"),
      t("Confirm the sheet", "确认成绩单"),
    )
  );
}

export function sheet({ report, perspective, seating }, href) {
  const counted = perspective.view ? { ...report, rulings: [], sanctions: [] } : report;
  const confirmed = report.confirmed.map((seat) => report.players[seat]).join(COMMA);
  return [
    scoreSheet(counted, { seating, href }),
    confirmed &&
      h("p.small.gain", icon("check"), t(` Confirmed by ${confirmed}`, ` ${confirmed} 已确认`)),
  ];
}
