// One match at the referee's desk. It follows the match live.
import { Problem } from "../lib/api.js";
import { $, badge, fill, h, icon } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { follow } from "../lib/follow.js";
import { t } from "../lib/page.js";
import { redraw, redrawIfUnlike } from "../lib/redraw.js";
import { rulesName } from "../lib/words.js";
import { albumOf } from "../photos/album.js";
import { photoCard } from "../photos/gallery.js";
import { MATCH } from "../table/match.js";
import { scoreSheet } from "../table/sheet.js";
import { desk, reload } from "./file.js";
import { closedMatters, rulingHistory } from "./history.js";
import { matterCards } from "./matters.js";
import { secondRecords } from "./records.js";
import { rule } from "./ruling.js";
import { stoppages } from "./stoppages.js";
import { whatIf } from "./what_if.js";
import { RULINGS } from "./words.js";

const RETRY_SECONDS = 2;
const OFFLINE = $("#offline").textContent;

function standing({ report }) {
  let state = report.ended ? badge(t("Final", "已定"), "good") : badge(t("In play", "进行中"));
  if (report.provisional) state = badge(t("Awaits a ruling", "待裁定"), "warn");
  if (report.voided) state = badge(t("Void", "已作废"), "bad");
  const facts = [report.title && report.players.join(" · "), rulesName(report)];
  return [state, h("span", facts.filter(Boolean).join(" · "))];
}

function sheet({ report, seating }) {
  const onclick = () => rule();
  const sanction = () => rule({ kind: "sanction" });
  return [
    h(
      "div.row.spread",
      h("h2", t("Score sheet", "成绩单")),
      h(
        "div.row",
        h("button.small", { type: "button", onclick: sanction }, icon("flag"), RULINGS.sanction[0]),
        h("button.small", { type: "button", onclick }, icon("plus"), t("New ruling", "新裁定")),
      ),
    ),
    scoreSheet(report, { seating }),
    (report.written_totals || report.adopted_totals_by) &&
      h(
        "div",
        h(
          "button.small",
          { type: "button", onclick: () => rule({ kind: "adopt_totals" }) },
          t("Correct the totals", "更正总分"),
        ),
      ),
  ];
}

const part = (selector, basis, draw) =>
  redraw($(selector), [JSON.stringify(basis)], () => draw(desk.file));

desk.onChange = () => {
  const { report, matters, more_matters: more, second_records: records } = desk.file;
  albumOf().follow(report);
  fill($("#standing"), standing(desk.file));
  part("#matters", [matters, more, report.hands, desk.file.names], matterCards);
  const stopped = stoppages(desk.file);
  redrawIfUnlike($("#stoppages"), stopped);
  $("#stoppages").hidden = !stopped.some(Boolean);
  redrawIfUnlike($("#sheet"), sheet(desk.file));
  part("#closed", [report.disputes, report.incidents, report.voided], closedMatters);
  part("#history", [report.rulings, desk.file.consequences], rulingHistory);
  part("#records", [records, matters], secondRecords);
};

function showConnection(isConnected, problem) {
  $("#offline").hidden = isConnected;
  $("#offline").textContent = problem?.code === "token_suspended" ? problem.message : OFFLINE;
}

/** `/desk/ID?rule=KIND` opens that ruling's form, once. */
function openAskedRuling() {
  const address = new URL(location.href);
  const kind = address.searchParams.get("rule");
  if (!Object.keys(RULINGS).some((each) => each === kind)) return;
  address.searchParams.delete("rule");
  history.replaceState(null, "", address.href);
  rule({ kind });
}

async function start() {
  try {
    await reload();
  } catch (problem) {
    if (!(problem instanceof Problem && problem.isTemporary)) return showProblem(problem);
    showConnection(false, problem);
    return setTimeout(start, 1000 * RETRY_SECONDS);
  }
  showConnection(true);
  $("#sheet").after(photoCard());
  fill($("#what-if"), whatIf());
  follow(`${MATCH}/events`, desk.file.report.version, reload, showConnection);
  return openAskedRuling();
}

start();
