// Adding, correcting and removing a member.
import { api } from "../lib/api.js";
import { $, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, field, text, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, hint } from "../lib/parts.js";
import { isSame } from "../lib/values.js";
import { COMMA } from "../lib/words.js";
import { NAME, TEAM } from "../tournament/words.js";
import { NUMBER } from "./words.js";

const detailFields = ({ name, number, team, spellings }) => [
  field(NAME, text("name", name, { required: true, autofocus: true })),
  h("div.pair", field(NUMBER, text("number", number)), field(TEAM, text("team", team))),
  field(
    t("Other spellings", "其他写法"),
    text("spellings", spellings.join(COMMA), { maxlength: 1600 }),
    t(
      "Nicknames and misspellings, parted by commas. A list with one of them means this member.",
      "昵称、曾用名或常见错字，用逗号分隔。名单里出现这些写法时，会认作这名会员。",
    ),
  ),
];

/** @returns {{name: string, number: string | null, team: string | null, spellings: string[]}} */
function detailsOf(form) {
  const { name, number, team, spellings } = valuesOf(form);
  const each = spellings.split(/[,，、;；]/).map((one) => one.trim());
  return {
    name,
    number: number.trim() || null,
    team: team.trim() || null,
    spellings: each.filter(Boolean),
  };
}

export function addMember() {
  const namesake = check(t("This is somebody else of the same name", "这是同名的另一个人"), {
    name: "namesake",
  });
  namesake.hidden = true;
  return dialog({
    title: t("Add a member", "添加会员"),
    body: [detailFields({ name: null, number: null, team: null, spellings: [] }), namesake],
    action: t("Add", "添加"),
    submit: async (form) => {
      try {
        return await api.post("/members", { ...detailsOf(form), new: !!valuesOf(form).namesake });
      } catch (problem) {
        if (problem.code === "name_taken") namesake.hidden = false;
        throw problem;
      }
    },
  });
}

const remove = ({ id, name }) =>
  dialog({
    title: t(`Remove ${name}?`, `删除会员${name}？`),
    body: hint(t("Their links stop working.", "其会员链接将同时失效。")),
    action: t("Remove", "删除"),
    danger: true,
    submit: () => api.delete(`/members/${id}`),
  });

export function editMember(member) {
  const removing = action(
    t("Remove this member", "删除这名会员"),
    async () => (await remove(member)) && $("dialog[open]").close(),
    ".small.quiet",
  );
  return dialog({
    title: t("Edit a member", "修改会员资料"),
    about: member.id,
    body: [
      detailFields(member),
      hint(
        t(
          "Matches and tournaments keep the name that they were recorded with.",
          "已有的对局和赛事仍保留当时登记的姓名。",
        ),
      ),
      !member.matches && member.merged.length === 0 && h("div", removing),
    ],
    action: t("Save", "保存"),
    // Only what was changed is sent, so that somebody else's change to the rest stays.
    submit: (form) => {
      const typed = detailsOf(form);
      /** @type {<Key extends keyof typeof typed>(key: Key) => (typeof typed)[Key] | undefined} */
      const ifChanged = (key) => (isSame(typed[key], member[key]) ? undefined : typed[key]);
      return api.patch(`/members/${member.id}`, {
        name: ifChanged("name"),
        number: ifChanged("number"),
        team: ifChanged("team"),
        spellings: ifChanged("spellings"),
      });
    },
  });
}
