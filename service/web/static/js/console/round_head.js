// An opened round's clock, and what is done to the round as a whole.
import { badge, h, icon } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import { field, number, reasonField, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, notice } from "../lib/parts.js";
import { COMMA } from "../lib/words.js";
import { clockFace } from "../tournament/clock.js";
import { roundName, statusBadge, tableName } from "../tournament/words.js";
import { hasUnsavedTyping } from "./drafts.js";
import { isSettled } from "./guide.js";
import { printSeating, printSheets, reprintCards, shareSeating } from "./round_prints.js";
import { change, isDirector, isOfficial, readAt, refresh, tournament } from "./state.js";

/** @param {Api.Schema<"ClockActionBody">} body */
const time = (round, body) => change("post", `/rounds/${round.round}/clock`, body);

/** For one table, or without `table` for all. */
export const giveExtraTime = (round, table) =>
  dialog({
    title: table
      ? t(`Extra time for table ${table}`, `第 ${table} 桌加时`)
      : t("Extra time for every table", "全场加时"),
    body: field(t("Minutes", "分钟"), number("minutes", 5, { required: true, max: 1440 })),
    action: t("Add the time", "加时"),
    submit: (form) =>
      time(round, { action: "extend", minutes: Number(valuesOf(form).minutes), table }),
  });

function clockControls(round) {
  const { running } = round.clock;
  const words = running ? t("Pause", "暂停") : t("Start the clock", "开始计时");
  const toggle = () => time(round, { action: running ? "pause" : "start" });
  return [
    action([icon(running ? "pause" : "play"), words], toggle, running ? "" : ".primary"),
    action(t("Extra time", "全场加时"), () => giveExtraTime(round)),
  ];
}

async function close(number) {
  await refresh();
  const round = tournament.rounds[number - 1];
  const open = round.tables.filter((table) => !isSettled(table));
  const unsaved = round.tables.filter(hasUnsavedTyping);
  const listed = ({ table, status }) => h("li", tableName(table), " ", statusBadge(status));
  const decision = field(
    t("Your decision, for the record", "仍然结束本轮的理由（将记录在案）"),
    h("textarea", { name: "decision", required: true, maxlength: 2000 }),
  );
  const closed = await dialog({
    title: t(`Close ${roundName(round)}`, `结束${roundName(round)}`),
    body: [
      h(
        "p",
        t(
          "This publishes a numbered edition of the standings. A later ruling makes another.",
          "结束后将发布一版成绩。之后如有裁定，会另发新版。",
        ),
      ),
      unsaved.length > 0 &&
        notice(
          "bad",
          t("Typed on this computer and not saved: ", "以下各桌在本机录入的内容尚未保存："),
          unsaved.map(({ table }) => tableName(table)).join(COMMA),
        ),
      open.length > 0 && [
        notice(
          "warn",
          t(
            "These tables are not settled, and count as they stand:",
            "以下各桌尚未了结，将按现有记录计分：",
          ),
        ),
        h("ul.plain.row", open.map(listed)),
        decision,
      ],
    ],
    action: open.length ? t("Close it all the same", "仍然结束") : t("Close the round", "结束本轮"),
    danger: open.length > 0,
    submit: (form) =>
      change("post", `/rounds/${number}/close`, { decision: valuesOf(form).decision }),
  });
  if (!closed) return;
  toast(t(`Edition ${closed.edition} is published.`, `第 ${closed.edition} 版成绩已发布。`));
  location.hash = tournament.finished ? "standings" : `rounds/${number + 1}`;
}

const takeBack = (round) =>
  dialog({
    title: t("Take back the opening", "撤销开赛"),
    body: [
      h(
        "p",
        t(
          "The round can then be seated again. The cards already printed stop working.",
          "撤销后可以重新排座，已打印的桌卡将作废。",
        ),
      ),
      reasonField(),
    ],
    action: t("Take it back", "撤销"),
    danger: true,
    submit: (form) =>
      change("post", `/rounds/${round.round}/cancel`, { reason: valuesOf(form).reason }),
  });

function tools(round) {
  const isOpen = round.state === "open";
  const isUntouched = round.tables.every((table) => !table.hands && table.status !== "finished");
  const isOnPaper = round.dealing === "table";
  const print = (words, work) => action([icon("print"), words], () => work(round), ".small");
  return h(
    "div.row",
    isOnPaper &&
      h("a.button.small", { href: `#totals/${round.round}` }, t("Type in totals", "录入各桌总分")),
    isDirector && print(t("Table cards", "桌卡"), reprintCards),
    isOnPaper && print(t("Score sheets", "空白记分表"), printSheets),
    print(t("Seating list", "座位表"), printSeating),
    isDirector &&
      isOpen &&
      isUntouched &&
      action(t("Take back the opening", "撤销开赛"), () => takeBack(round), ".small.quiet"),
  );
}

export function roundHead(round) {
  const isOpen = round.state === "open";
  const isTimed = isOpen && round.clock;
  const look = round.tables.every(isSettled) ? ".primary" : "";
  return h(
    "section.card.stack",
    h(
      "div.row.spread",
      h(
        "div.row",
        h("h2", roundName(round)),
        isOpen ? badge(t("In play", "进行中"), "warn") : badge(t("Closed", "已结束"), "good"),
      ),
      isTimed && clockFace(round.clock, readAt),
      h(
        "div.row",
        isTimed && isOfficial && clockControls(round),
        shareSeating(round, ".small"),
        isOpen &&
          isDirector &&
          action(t("Close the round", "结束本轮"), () => close(round.round), look),
      ),
    ),
    round.decision && notice("warn", t("Closed by decision: ", "强制结束的理由："), round.decision),
    isOfficial && tools(round),
  );
}
