// Asks who is meant where a name is already known.
import { api, Problem } from "../lib/api.js";
import { $$, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field, select, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action } from "../lib/parts.js";
import { counted } from "../lib/words.js";
import { change, entrant } from "./state.js";

const SOMEBODY_ELSE = t("Somebody else of the same name", "同名的另一个人");
const NEW = "new";

const identityOf = (chosen) => (chosen === NEW ? { new: true } : { id: chosen });
const numbered = (tag) => tag && t(`no. ${tag}`, `会员号 ${tag}`);
const described = (...parts) => parts.filter(Boolean).join(" · ");

function standing(id) {
  if (!entrant(id)) return null;
  return entrant(id).withdrawn ? t("withdrawn", "已退赛") : t("already entered", "已在名单中");
}

function chooseIdentity(name, known) {
  const radio = (value, words, at) =>
    h(
      "label.check",
      h("input", { type: "radio", name: "id", value, required: true, autofocus: at === 0 }),
      words,
    );
  const describe = ({ id, team, tag, tournaments }) =>
    described(
      name,
      team,
      numbered(tag),
      standing(id) ?? counted(tournaments, "tournament", "次参赛"),
    );
  return dialog({
    title: t(`Which ${name} is this?`, `这是哪一位${name}？`),
    body: h(
      "div.stack.tight",
      known.map((player, at) => radio(player.id, describe(player), at)),
      radio(NEW, SOMEBODY_ELSE),
    ),
    action: t("Add", "加入"),
    submit: (form) => identityOf(valuesOf(form).id),
  });
}

/**
 * Asks who is meant if the name is known. Gives the admission, or nothing if that is dismissed.
 * @param {Api.Schema<"NewApplicantBody">} entry
 */
export async function enterOne(entry) {
  const { players } = await api.get("/players", { name: entry.name });
  const squeezed = (name) => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();
  const known = players.filter(({ name }) => squeezed(name) === squeezed(entry.name));
  /** @type {{id?: string, new?: boolean} | undefined} */
  const identity = known.length ? await chooseIdentity(entry.name, known) : {};
  if (!identity) return null;
  return (await change("post", "/players", { players: [{ ...entry, ...identity }] })).players[0];
}

function askAboutEach({ players, questions }) {
  const question = ({ index, candidates }) => {
    const { name, team, tag } = players[index];
    const same = (known) => [
      known.id,
      described(t("The same", "同一人"), known.team, numbered(known.tag), standing(known.id)),
    ];
    const choices = [["", t("Choose…", "请选择…")], ...candidates.map(same), [NEW, SOMEBODY_ELSE]];
    const control = select(String(index), choices, "", { required: true });
    return field(described(name, team, numbered(tag)), control);
  };
  const list = h("div.stack.tight", questions.map(question));
  const answerAll = (answer) => () =>
    $$("select", list).forEach((control, at) => {
      control.value = answer(questions[at].candidates) ?? control.value;
    });
  const onlyOne = (candidates) => (candidates.length === 1 ? candidates[0].id : null);
  return dialog({
    title: t("Are these the same people?", "是同一个人吗？"),
    body: [
      h(
        "p",
        t(
          "These names are known under other club numbers. Nobody has been added yet.",
          "以下姓名此前登记的会员号与本表不同。目前尚未加入任何人。",
        ),
      ),
      questions.length > 1 &&
        h(
          "div.row",
          action(t("All the same", "都是同一人"), answerAll(onlyOne), ".small"),
          action(
            t("All different", "都不是"),
            answerAll(() => NEW),
            ".small",
          ),
        ),
      list,
    ],
    action: t("Add", "加入"),
    submit: (form) => {
      const answers = valuesOf(form);
      /** @type {Api.Schema<"NewApplicantBody">[]} */
      const answered = players.map((player, index) =>
        index in answers ? { ...player, ...identityOf(answers[index]) } : player,
      );
      return change("post", "/players", { players: answered, bring_back: false });
    },
  });
}

/**
 * Gives the admissions, or nothing if a question about them is dismissed.
 * @param {File} file
 */
export async function enterSheet(file, onProgress) {
  try {
    return (await change("post", "/roster", file, { onProgress })).players;
  } catch (problem) {
    if (!(problem instanceof Problem) || problem.code !== "identity_unclear") throw problem;
    return (await askAboutEach(/** @type {any} */ (problem)))?.players;
  }
}
