// One match at the referee's desk. It follows the match live.
import { $, badge, fill, h, icon } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { follow } from "../lib/follow.js";
import { t, when } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { redraw, redrawIfUnlike } from "../lib/redraw.js";
import { authorName, rulesName, stepName } from "../lib/words.js";
import { MATCH } from "../table/match.js";
import { scoreSheet } from "../table/sheet.js";
import { desk, reload } from "./file.js";
import { matterCards } from "./matters.js";
import { secondRecords } from "./records.js";
import { rule } from "./ruling.js";
import { whatIf } from "./what_if.js";

function standing({ report }) {
  let state = report.ended ? badge(t("Final", "已定"), "good") : badge(t("In play", "进行中"));
  if (report.provisional) state = badge(t("Awaits a ruling", "待裁定"), "warn");
  if (report.voided) state = badge(t("Void", "已作废"), "bad");
  const facts = [report.title && report.players.join(" · "), rulesName(report)];
  return [state, h("span", facts.filter(Boolean).join(" · "))];
}

function sheet({ report, seating }) {
  const onclick = () => rule();
  return [
    h(
      "div.row.spread",
      h("h2", t("Score sheet", "成绩单")),
      h("button.small", { type: "button", onclick }, icon("plus"), t("New ruling", "新裁定")),
    ),
    scoreSheet(report, { seating }),
  ];
}

function history({ report }) {
  const entry = ({ step, summary, reason, by, at, revoked_by: revokedBy }) => {
    const onclick = () => rule({ kind: "revoke", ruling: step });
    const facts = [stepName(step), by && authorName(by), at && when(at)];
    return h(
      "li.past",
      h(
        "div.grow",
        h("p", { class: revokedBy && "revoked" }, h("b", summary)),
        h("p", reason),
        h("p.muted.small", facts.filter(Boolean).join(" · ")),
      ),
      revokedBy
        ? badge(t("Revoked", "已撤销"), "bad")
        : h("button.small", { type: "button", onclick }, t("Revoke", "撤销")),
    );
  };
  return [
    h("h2", t("Rulings so far", "裁定记录")),
    report.rulings.length
      ? h("ol.plain.entries", report.rulings.map(entry).reverse())
      : hint(t("None yet.", "还没有裁定。")),
  ];
}

const part = (selector, basis, draw) =>
  redraw($(selector), [JSON.stringify(basis)], () => draw(desk.file));

desk.onChange = () => {
  const { report, matters, more_matters: more, second_records: records } = desk.file;
  fill($("#standing"), standing(desk.file));
  part("#matters", [matters, more, report.hands, desk.file.names], matterCards);
  redrawIfUnlike($("#sheet"), sheet(desk.file));
  part("#history", report.rulings, history);
  part("#records", [records, matters], secondRecords);
};

reload().then(() => {
  fill($("#what-if"), whatIf());
  follow(`${MATCH}/events`, desk.file.report.version, reload);
}, showProblem);
