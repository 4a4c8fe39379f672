// Asks who is meant where a name is already known.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { counted } from "../lib/words.js";
import { change, entrant } from "./state.js";

export const SOMEBODY_ELSE = t("Somebody else of the same name", "同名的另一个人");
export const NEW = "new";

const identityOf = (chosen) => (chosen === NEW ? { new: true } : { id: chosen });
export const numbered = (tag) => tag && t(`no. ${tag}`, `会员号 ${tag}`);
export const described = (...parts) => parts.filter(Boolean).join(" · ");

export function standing(id) {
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
