// The desk's names for matters and rulings.
import { badge } from "../lib/dom.js";
import { language, t, when } from "../lib/page.js";

export const MATTERS = {
  incident: { one: t("Call", "呼叫"), many: t("Calls", "呼叫"), tone: "bad" },
  dispute: { one: t("Dispute", "申诉"), many: t("Disputes", "申诉"), tone: "warn" },
  finding: { one: t("Flag", "问题"), many: t("Flags", "问题") },
};

export const matterBadge = ({ kind }) => badge(MATTERS[kind].one, MATTERS[kind].tone);

/** Each kind's name, and the reason that its form starts with where one is usual. */
export const RULINGS = {
  adopt_computed: [
    t("Adopt the computed figure", "采用系统算分"),
    t("The table miscounted.", "牌桌算分有误，按系统算分计。"),
  ],
  adopt_table: [
    t("Keep the table's figure", "采用牌桌记分"),
    t("The table's figure stands.", "按牌桌记分计。"),
  ],
  adopt_stated: [t("State the payments", "指定分数")],
  adopt_totals: [t("State the totals", "指定总分")],
  amend: [t("Correct the record", "更正记录")],
  sanction: [t("Sanction an offence", "按规则处罚")],
  warning: [t("Give a warning", "警告")],
  penalty: [t("Give a penalty", "罚分")],
  dead_hand: [t("Declare a dead hand", "判停和")],
  empty_seat: [t("Empty a seat", "座位空出")],
  let_stand: [t("Let it stand", "维持原样"), t("Checked; nothing changes.", "经核实，维持原样。")],
  adopt_evidence: [
    t("Adopt the second record", "采用补充记录"),
    t("The second record is right.", "以补充记录为准。"),
  ],
  swap_seats: [t("Swap two players' seats", "对调座位")],
  void_hand: [t("Void the hand", "本局作废")],
  void_match: [t("Void the match", "本场作废")],
  end_match: [t("End the match", "提前结束本场")],
  revoke: [t("Revoke a ruling", "撤销裁定")],
};

const relative = new Intl.RelativeTimeFormat(language);

export function ago(moment) {
  const minutes = Math.floor((Date.now() - Date.parse(moment)) / 60000);
  if (minutes < 1) return t("just now", "刚刚");
  return minutes < 120 ? relative.format(-minutes, "minute") : when(moment);
}
