// The events in a season's range, each with its weight.
import { api } from "../lib/api.js";
import { badge, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { exact, EXACT_PATTERN, field, text, valuesOf } from "../lib/forms.js";
import { day, page, t } from "../lib/page.js";
import { action, card, dataTable } from "../lib/parts.js";
import { provisional } from "../tournament/ranking.js";
import { rounded } from "../tournament/words.js";
import { AT, isDirector, refresh, season } from "./state.js";
import { MATCHES, WEIGHT } from "./words.js";

const PAGES = { tournament: "/tournaments", night: "/nights" };
const nameOf = (event) => event.name ?? page.kinds[event.kind];

const weigh = (event) =>
  dialog({
    title: nameOf(event),
    body: field(
      WEIGHT,
      text("weight", season.overview.terms.weights[event.id], { pattern: EXACT_PATTERN }),
      t(
        "It multiplies points and score, and 0 leaves the event out. Blank for the weight of its kind.",
        "名次分和得分都乘以权重；填 0 表示不计入本赛季，留空则使用同类活动的权重。",
      ),
    ),
    action: t("Save", "保存"),
    submit: async (form) => {
      await api.put(`${AT}/weights/${event.id}`, { weight: exact(valuesOf(form).weight) });
      await refresh();
    },
  });

export function eventsCard() {
  const { events } = season.overview;
  const name = (event) => [
    page.official && PAGES[event.kind]
      ? h("a", { href: `${PAGES[event.kind]}/${event.id}` }, nameOf(event))
      : nameOf(event),
    " ",
    provisional(event),
    event.hidden && badge(t("Hidden", "未公开"), "warn"),
    h("span.under.muted", `${day(event.date)} · ${page.kinds[event.kind]}`),
  ];
  const weight = (event) => {
    const words = event.weight ? `×${rounded(event.weight)}` : t("Left out", "不计");
    const label = { "data-id": event.id, "aria-label": `${WEIGHT} · ${nameOf(event)} · ${words}` };
    return isDirector ? action(words, () => weigh(event), ".small", label) : words;
  };
  const columns = [
    [t("Event", "活动"), name],
    [MATCHES, (event) => event.matches, "number"],
    [WEIGHT, weight, "number slim"],
  ];
  const title = t("Events", "本赛季的活动");
  return events.length > 0 && h("div.events", card(title, dataTable(title, columns, events)));
}
