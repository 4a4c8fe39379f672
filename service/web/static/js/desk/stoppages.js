// What keeps a table from playing on, though no matter is open.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { endedOnFalseWin } from "../lib/words.js";
import { rule } from "./ruling.js";
import { RULINGS } from "./words.js";

const STOPPED = t(
  "Play has stopped: a seat is empty, and the service cannot deal to three. Seat a substitute in the tournament's console, revoke the ruling, or end the match.",
  "对局已暂停：有座位空出，系统不能给三人发牌。请在赛事管理页安排替补、撤销该裁定，或提前结束本场。",
);

const offer = (words, label, start) =>
  h(
    "div.notice.warn.stack.tight",
    h("p", words),
    h("div", h("button", { type: "button", onclick: () => rule(start) }, label)),
  );

function reopening(hand) {
  const words = t(
    `Hand ${hand} has ended on a false win, so the table's phone has moved on. If they are still playing it, take that result out. Sanctions stand.`,
    `第 ${hand} 局已因诈和结束，牌桌的手机已转到下一局。如果这一局还在继续打，请删去那条结果，已作出的处罚不受影响。`,
  );
  const reason = t("Play went on after the false win.", "诈和后本局继续。");
  const start = { kind: "amend", hand, op: "remove", reason };
  return offer(words, t("Reopen the hand", "恢复该局"), start);
}

export const stoppages = ({ report, is_stopped: isStopped, matters }) => [
  isStopped && offer(STOPPED, RULINGS.end_match[0], { kind: "end_match" }),
  // The flag is ruled on first, since it goes with the result.
  endedOnFalseWin(report) &&
    !matters.some(({ offence }) => offence === "false_win") &&
    reopening(report.hands.length),
];
