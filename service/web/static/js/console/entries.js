// One player's entry: correcting or removing it, withdrawing and coming back.
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, field, reasonField, text, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { NAME, TEAM } from "../tournament/words.js";
import { change } from "./state.js";

/** @param {any} entry */
export const entryFields = ({ name, team, tag, filler, stand_in: standIn }) => [
  field(NAME, text("name", name, { required: true })),
  h("div.pair", field(TEAM, text("team", team)), field(t("Club no.", "会员号"), text("tag", tag))),
  check(t("Filler, who is not ranked", "陪打，不计排名"), { name: "filler", checked: filler }),
  check(t("Stand-in, who only substitutes", "临时替补，不参加排座"), {
    name: "stand_in",
    checked: standIn,
  }),
];

export function entryOf(form) {
  const { name, team, tag, filler, stand_in: standIn } = valuesOf(form);
  const optional = (typed) => typed.trim() || null;
  return {
    name: name.trim(),
    team: optional(team),
    tag: optional(tag),
    filler: !!filler,
    stand_in: !!standIn,
  };
}

export const editEntry = (player) =>
  dialog({
    title: player.label,
    body: entryFields(player),
    action: t("Save", "保存"),
    submit: (form) => change("patch", `/players/${player.id}`, entryOf(form)),
  });

export const removeEntry = (player) =>
  dialog({
    title: t(`Remove ${player.label}`, `删除${player.label}`),
    body: h(
      "p",
      t(
        "This is for an entry made by mistake. A round that was drawn with it must be drawn again.",
        "用于删除登记有误的选手。已排入该选手但尚未开始的轮次需要重新排座。",
      ),
    ),
    action: t("Remove", "删除"),
    danger: true,
    submit: () => change("delete", `/players/${player.id}`),
  });

export const withdraw = (player) =>
  dialog({
    title: t(`Withdraw ${player.label}`, `${player.label}退赛`),
    body: [
      h(
        "p",
        t(
          "They are left out of the rounds not yet opened. Their results stay.",
          "该选手不再参加尚未开始的轮次，已有成绩保留。",
        ),
      ),
      reasonField(false),
      check(t("Disqualified, and so not ranked", "取消资格，不计排名"), { name: "disqualified" }),
    ],
    action: t("Withdraw", "退赛"),
    danger: true,
    submit: (form) => {
      const { reason, disqualified } = valuesOf(form);
      const withdrawal = { reason, disqualified: !!disqualified };
      return change("put", `/players/${player.id}/withdrawal`, withdrawal);
    },
  });

export const reinstate = (player) => change("delete", `/players/${player.id}/withdrawal`);
