// Ending the match, and the players' confirmation of its sheet.
import { badge, h, icon, points } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { EMPTY_SEAT, isAbsent } from "../lib/words.js";
import { provisionalNotice } from "../table/sheet.js";
import { keep } from "./kept.js";
import { inView, post } from "./outbox.js";
import { decision, finish, tap } from "./stage.js";

export function endButton(attributes) {
  const onclick = async () => {
    const seen = inView();
    const played = seen.hand - 1;
    const words = t(
      `Hands recorded: ${played}. The players then confirm the sheet.`,
      `已记录 ${played} 局。结束后请各位选手确认成绩单。`,
    );
    const action = t("End the match", "结束本场");
    if (await dialog({ title: t("End the match?", "结束本场？"), body: h("p", words), action })) {
      post({ event: { type: "end" }, words: t("The match ends.", "本场结束。") }, seen);
    }
  };
  return tap(t("End the match", "结束本场"), onclick, attributes);
}

export const extraHandWarning = ({ last_hand: due, flags_extra_hands: isFlagged }) =>
  isFlagged &&
  h(
    "p.notice.warn",
    t(
      `The match ends with hand ${due}. A further hand will be flagged for the referee.`,
      `本场到第 ${due} 局为止。多记的一局会列为问题，交裁判处理。`,
    ),
  );

export const askToEnd = (pad, { hand }) => [
  h("h2", t(`All ${pad.hands_due} hands are in.`, `${pad.hands_due} 局已全部记完。`)),
  endButton({ class: "primary large" }),
  decision(t("Enter a further hand", "再记一局"), () => keep({ playsOn: hand }), "aside"),
  extraHandWarning(pad),
];

export function askConfirmation({ pad: { report }, queue }) {
  if (report.voided)
    return h("p.notice.bad", t("The referee has voided this match.", "本场已被裁判作废。"));
  const isCurrent = queue.every((entry) => entry.route === "confirmations");
  const row = (name, seat) => {
    const words = t(`${name} confirms the sheet.`, `${name}确认了成绩单。`);
    const button = tap(
      t("I agree", "我确认"),
      () => finish({ route: "confirmations", seat, words }),
      {
        class: "primary",
        disabled: !isCurrent,
        "aria-label": t(`${name}: I agree`, `${name}：我确认`),
      },
    );
    let answer = queue.some((entry) => entry.body.seat === seat)
      ? badge(t("Sending", "待发送"))
      : button;
    if (report.confirmed.includes(seat))
      answer = badge([icon("check"), t("Confirmed", "已确认")], "good");
    if (isAbsent(report, seat)) answer = badge(EMPTY_SEAT);
    if (isAbsent(report, seat) && !name) return null;
    return h("li", h("span.name", name), points(report.official_totals[seat]), answer);
  };
  const isDone = report.players.every(
    (_, seat) => report.confirmed.includes(seat) || isAbsent(report, seat),
  );
  let advice = t(
    "Pass the phone round. Each player checks their total.",
    "请传阅手机，每位选手核对自己的总分。",
  );
  if (!isCurrent)
    advice = t("The totals are final once everything is sent.", "全部记录发送后才能确认总分。");
  if (isDone) advice = t("Only a referee can change it now.", "此后只有裁判可以更改。");
  return [
    h(
      "h2",
      isDone ? t("The sheet is confirmed", "成绩单已确认") : t("Confirm the sheet", "确认成绩单"),
    ),
    h("ul.plain.signatures", report.players.map(row)),
    provisionalNotice(report),
    hint(advice),
  ];
}
