// The director's changes to a season.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, valuesOf } from "../lib/forms.js";
import { page, t } from "../lib/page.js";
import { action } from "../lib/parts.js";
import { changesIn } from "../lib/values.js";
import { AT, refresh, season } from "./state.js";
import { termsForm } from "./terms_form.js";

const remove = () =>
  dialog({
    title: t("Remove this season?", "删除本赛季？"),
    body: h(
      "p",
      t(
        "Its table and editions can no longer be opened. Every match and result stays.",
        "删除后无法再查看本赛季的排名和成绩版本。所有对局和成绩都会保留。",
      ),
    ),
    action: t("Remove", "删除"),
    danger: true,
    submit: async () => {
      await api.delete(AT);
      location.replace("/seasons");
    },
  });

const presentTeams = () =>
  Object.fromEntries(
    season.standings.rows.filter((row) => row.team).map((row) => [row.player, row.team]),
  );

export function changeTerms() {
  const { body, read } = termsForm(season.overview.terms);
  const asDrawn = termsForm(season.overview.terms);
  const before = asDrawn.read(h("form", asDrawn.body));
  const keptTeams = season.overview.terms.teams !== null;
  const keepTeams = check(
    t("Keep the teams as they are", "固定现在的队伍"),
    { name: "teams", checked: keptTeams },
    t(
      "A member who changes team later then stays in the old one here.",
      "会员以后换队，本赛季的团体排名也不会变。",
    ),
  );

  async function submit(form) {
    await refresh(); // somebody else may have weighted an event meanwhile
    const [typed, { weights, teams }] = [read(form), season.overview.terms];
    const changed = changesIn(typed, before);
    if (changed.weights) {
      const kinds = Object.keys(page.kinds).filter((k) => typed.weights[k] !== before.weights[k]);
      changed.weights = {
        ...weights,
        ...Object.fromEntries(kinds.map((k) => [k, typed.weights[k]])),
      };
    }
    const keepsTeams = "teams" in valuesOf(form);
    const newTeams = keepsTeams ? (teams ?? presentTeams()) : null;
    await api.patch(`/seasons/${page.id}`, {
      ...changed,
      teams: keepsTeams === keptTeams ? undefined : newTeams,
    });
    await refresh();
  }

  const removal = action(t("Remove the season", "删除赛季"), remove, ".small.danger");
  return dialog({
    title: t("The season's terms", "赛季设置"),
    body: [body, keepTeams, h("div.row", removal)],
    action: t("Save", "保存"),
    submit,
  });
}
