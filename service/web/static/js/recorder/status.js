// All that surrounds the stage: the heading, the connection, warnings and the running sheet.
import { $, badge, h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { redrawIfUnlike } from "../lib/redraw.js";
import { tile } from "../lib/tiles.js";
import { last } from "../lib/values.js";
import { handName } from "../lib/words.js";
import { albumOf } from "../photos/album.js";
import { isOpen } from "../table/match.js";
import { scoreSheet } from "../table/sheet.js";
import { buzz } from "./buzz.js";
import { endButton } from "./ending.js";
import { link } from "./link.js";
import { firstRefused } from "./outbox.js";
import { areAllIn } from "./position.js";

const WARNINGS_SHOWN = 2;

export function drawLink({ queue, held }) {
  const count = queue.length + held.length + albumOf().waiting.length;
  let state = badge(t("Saved", "已保存"), "good");
  if (count) state = badge(t(`${count} to send`, `${count} 条待发送`), "warn");
  if (!link.isUp) {
    const waiting = count ? t(` · ${count} waiting`, ` · ${count} 条待发送`) : "";
    state = badge(t("Offline", "离线") + waiting, "bad");
  }
  if (link.refusal) state = badge(t("Not saving", "无法保存"), "bad");
  redrawIfUnlike($("#link"), state);
  redrawIfUnlike($("#refusal"), link.refusal || null);
}

function heading(state, position) {
  const { report, names, table, last_hand: due } = state.pad;
  const { hand, dealer, streak, isOver } = position;
  const isDone = isOver || areAllIn(state, position);
  const parts = isDone
    ? []
    : [
        dealer !== null && t(`${names[dealer]} deals`, `${names[dealer]} 坐庄`),
        streak > 1 && t(`streak ${streak}`, `${streak} 连庄`),
        table?.turn > 0 && t(`${table.wall} in the wall`, `牌墙余 ${table.wall} 张`),
      ];
  const ending = isOver ? t("Match over", "本场结束") : t("Play is done", "各局已打完");
  const title = isDone ? ending : handName(hand);
  const of = !isOver && hand <= due && due < 100 && h("span.muted.small", ` / ${due}`);
  return [
    h("h1", title, of),
    h("p.muted.small", [...parts, report.title].filter(Boolean).join(" · ")),
  ];
}

function tableOfThree({ names }, { empty, isOver }) {
  if (empty === null || isOver) return null;
  const name = names[empty];
  return h(
    "p.notice",
    name && t(`${name}'s seat is empty. `, `${name}的座位已空出。`),
    t("A table of three records results, and no moves.", "三人桌只按局记分，不逐张记录。"),
  );
}

function notices({ report, hand, table }) {
  const isRecent = (finding) => finding.hand === (table ? hand : hand - 1);
  const warnings = report.findings.filter(isOpen).filter(isRecent).slice(-WARNINGS_SHOWN).reverse();
  const warning = ({ message }) =>
    h("p.notice.warn", h("b", t("Recorded, and flagged: ", "已记录，待裁判处理：")), message);
  const ruling = last(report.rulings);
  return [
    warnings.map(warning),
    [...report.incidents, ...report.disputes].some(isOpen) &&
      h("p.notice", t("The referee has been called.", "已呼叫裁判，请稍候。")),
    ruling?.step === report.version && h("p.notice", ruling.summary, t(": ", "："), ruling.reason),
  ];
}

function river({ table, names }) {
  const { wildcard } = table;
  const discard = (each) =>
    tile(each.tile, { wildcard, class: each.claimed_by !== null && "dimmed" });
  const meld = (each) =>
    h(
      "span.tiles.meld",
      each.tiles.map((name) => tile(name, { wildcard })),
    );
  const row = (name, seat) => [
    h("span.name", name),
    h("span.tiles.wrap", table.discards[seat].map(discard), table.melds[seat].map(meld)),
  ];
  return h("div.river.felt", names.map(row));
}

function sheet(state, position) {
  const { pad, queue, held } = state;
  const canEnd = !position.isOver && position.hand > 1 && held.length === 0 && !firstRefused();
  const { report, seating, table } = pad;
  const hands = report.hands.filter(({ hand }) => !table || hand !== pad.hand);
  const waiting = queue.map((entry) =>
    h("li", badge(t("To send", "待发送"), "warn"), " ", entry.words),
  );
  return [
    table?.turn > 0 && river(pad),
    h("h2", t("Score sheet", "成绩单")),
    scoreSheet(report, { hands, seating }),
    queue.length > 0 && h("ol.plain.stack.tight.small", waiting),
    canEnd && !areAllIn(state, position) && endButton(),
  ];
}

let knownFindings;

/** The notice under the tiles can be off a small screen, and the recorder is watching the table. */
function warnOfNewFindings({ findings }) {
  const news = findings
    .filter(isOpen)
    .filter(({ id }) => knownFindings && !knownFindings.includes(id));
  knownFindings = findings.map(({ id }) => id);
  if (news.length === 0) return;
  toast(news[0].message, "bad");
  buzz();
}

export function drawStatus(state, position) {
  warnOfNewFindings(state.pad.report);
  $("#closed").hidden = !state.pad.round_closed;
  redrawIfUnlike($("#heading"), heading(state, position));
  redrawIfUnlike($("#notices"), [notices(state.pad), tableOfThree(state.pad, position)]);
  redrawIfUnlike($("#sheet"), sheet(state, position));
  redrawIfUnlike($("#latest"), position.undoable?.words);
}
