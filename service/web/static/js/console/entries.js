// One player's entry: telling namesakes apart, correcting it, withdrawing and coming back.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, field, reasonField, text, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { counted } from "../lib/words.js";
import { NAME, TEAM } from "../tournament/words.js";
import { change, entrant } from "./state.js";

export const entryFields = ({ name, team, tag, filler }) => [
  field(NAME, text("name", name, { required: true })),
  h("div.pair", field(TEAM, text("team", team)), field(t("Club no.", "会员号"), text("tag", tag))),
  check(t("Filler, who is not ranked", "陪打，不计排名"), { name: "filler", checked: filler }),
];

export function entryOf(form) {
  const { name, team, tag, filler } = valuesOf(form);
  const optional = (typed) => typed.trim() || null;
  return { name: name.trim(), team: optional(team), tag: optional(tag), filler: !!filler };
}

function chooseIdentity(name, known) {
  const radio = (value, words, at) =>
    h(
      "label.check",
      h("input", { type: "radio", name: "id", value, required: true, autofocus: at === 0 }),
      words,
    );
  const describe = ({ id, team, tag, tournaments }) =>
    [
      entrant(id)?.label ?? name,
      team,
      tag,
      entrant(id)
        ? t("already entered", "已在名单中")
        : counted(tournaments, "tournament", "次参赛"),
    ]
      .filter(Boolean)
      .join(" · ");
  return dialog({
    title: t(`Which ${name} is this?`, `这是哪一位${name}？`),
    body: h(
      "div.stack.tight",
      known.map((player, at) => radio(player.id, describe(player), at)),
      radio("", t("Somebody else of the same name", "同名的另一个人")),
    ),
    action: t("Add", "加入"),
    submit: (form) => (valuesOf(form).id ? { id: valuesOf(form).id } : { new: true }),
  });
}

/** Asks who is meant if the name is known. Gives the admission, or nothing if that is dismissed. */
export async function enterOne(entry) {
  const { players } = await api.get("/players", { name: entry.name });
  const squeezed = (name) => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();
  const known = players.filter(({ name }) => squeezed(name) === squeezed(entry.name));
  const identity = known.length ? await chooseIdentity(entry.name, known) : {};
  if (!identity) return null;
  return (await change("post", "/players", { players: [{ ...entry, ...identity }] })).players[0];
}

export const editEntry = (player) =>
  dialog({
    title: player.label,
    body: entryFields(player),
    action: t("Save", "保存"),
    submit: (form) => change("patch", `/players/${player.id}`, entryOf(form)),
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
