// The match's score sheet, and a player's confirmation of it.
import { api } from "../lib/api.js";
import { badge, h, icon, points } from "../lib/dom.js";
import { differ, outcomeWords } from "../lib/explanation.js";
import { dialog, toast } from "../lib/feedback.js";
import { page, signed, t } from "../lib/page.js";
import { COMMA, COMPUTED, provisionalBadge, rulesName, verdictBadge, WRITTEN } from "../lib/words.js";
import { isOpen, MATCH } from "../table/match.js";

const cells = (figures, show = points) => figures.map((figure) => h("td.number", show(figure)));
const aside = (words, figures) => h("tr.aside", h("th", { scope: "row" }, words), cells(figures, signed));

export function standing({ report, isLive, perspective }) {
  return [
    isLive && badge(t("Live", "进行中"), "live"),
    report.voided && badge(t("Void", "已作废"), "bad"),
    report.provisional && provisionalBadge(),
    verdictBadge(report),
    perspective.view && badge(t("As recorded, without rulings", "原始记录，不含裁定"), "warn"),
    perspective.version && badge(t(`As at version ${perspective.version}`, `版本 ${perspective.version} 时的记录`), "warn"),
    h("span.muted.small", rulesName(report), t(` · base ${report.base}`, ` · 底分 ${report.base}`)),
  ];
}

function handRows(result, source, href) {
  const { hand, official, payments, claimed, evidence, voided } = result;
  const { findings, disputes, incidents, players } = source.report;
  const awaitsReferee = [...findings, ...disputes, ...incidents].some((item) => item.hand === hand && isOpen(item));
  const name = source.isInPlay(hand) ? t("In play", "进行中") : (result.name ?? (result.outcome === "win" ? page.terms.evidence[evidence] : outcomeWords(result, players)));
  return [
    h("tr", { "data-row": hand },
      h("th", { scope: "row" },
        h("a", { href: href({ hand }), "data-hand": hand }, h("b", hand), h(voided ? "s.pattern" : "span.pattern", name)),
        voided && badge(t("Void", "作废"), "bad"),
        awaitsReferee && provisionalBadge()),
      cells(official)),
    differ(claimed, official) && aside(WRITTEN, claimed),
    evidence !== "score" && differ(payments, official) && aside(COMPUTED, payments),
  ];
}

function penaltyRow({ seat, points: lost }) {
  const figures = [0, 1, 2, 3].map((one) => (one === seat ? -lost : 0));
  return h("tr", h("th", { scope: "row" }, t("Penalty", "罚分")), cells(figures, (figure) => figure !== 0 && points(figure)));
}

async function confirm(report) {
  const totals = h("table", h("tbody", report.players.map((name, seat) => h("tr", h("th", name), cells([report.official_totals[seat]])))));
  const isConfirmed = await dialog({
    title: t("Confirm the sheet", "确认成绩单"),
    body: [totals, report.provisional && h("p.notice.warn", t("These totals are provisional: something still awaits a referee.", "还有事项等待裁判处理，以上成绩为暂定。")), h("p.muted", t("Once all four have confirmed, only a referee can change it.", "四人都确认后，只有裁判才能更改。"))],
    action: t("Confirm", "确认"),
    submit: () => api.post(`${MATCH}/confirmations`, { expected_version: report.version }),
  });
  if (isConfirmed) toast(t("Confirmed. Download the receipt to keep as proof.", "已确认。可以下载回执留作凭证。"));
}

export function confirmation({ report, perspective }) {
  const isDue = report.ended && page.seat !== null && !report.confirmed.includes(page.seat) && !perspective.view && !perspective.version;
  return isDue && h("button.primary.small", { type: "button", onclick: () => confirm(report) }, icon("check"), t("Confirm the sheet", "确认成绩单"));
}

export function sheet(source, href) {
  const { report, perspective } = source;
  const rulings = perspective.view ? [] : report.rulings.filter((ruling) => ruling.revoked_by === null);
  const heading = (name, seat) => h("th.number", { scope: "col", title: name }, name);
  const confirmed = report.confirmed.map((seat) => report.players[seat]).join(COMMA);
  return [
    h("div.scroll", h("table.compact.sheet",
      h("thead", h("tr", h("th", { scope: "col" }, t("Hand", "局")), report.players.map(heading))),
      h("tbody", report.hands.map((result) => handRows(result, source, href)), rulings.filter(({ kind }) => kind === "penalty").map(penaltyRow)),
      h("tfoot",
        h("tr", h("th", { scope: "row" }, t("Total", "合计"), " ", report.provisional && provisionalBadge()), cells(report.official_totals)),
        report.hands.length > 0 && differ(report.totals, report.official_totals) && aside(COMPUTED, report.totals)))),
    rulings.some(({ kind }) => kind === "swap_seats") && h("p.notice.warn", t("Two players swapped seats. Each hand is shown by seat, and the total by player.", "有两位选手对调过座位：各局按座位显示，合计按选手计算。")),
    confirmed && h("p.small.gain", icon("check"), t(` Confirmed by ${confirmed}`, ` ${confirmed} 已确认`)),
  ];
}
