// A season's page, for the director and for players.
import { api } from "../lib/api.js";
import { $, fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { action } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { teamsCard } from "../tournament/ranking.js";
import { editionsCard } from "./editions.js";
import { eventsCard } from "./events.js";
import { finalsCard } from "./finals.js";
import { followSeason } from "./following.js";
import { changeTerms } from "./settings.js";
import { handsLink, shareTable, shareTeams } from "./sharing.js";
import { AT, isDirector, onChange, refresh, season } from "./state.js";
import { tableParts } from "./table.js";
import { daysOf } from "./words.js";

function show(selector, content) {
  const element = $(selector);
  refill(element, content);
  element.hidden = !element.hasChildNodes();
}

const download = (words, format) =>
  h(
    "a.button",
    { href: api.url(`${AT}/export`, { format }), download: true },
    icon("download"),
    words,
  );

onChange(() => {
  const { standings } = season;
  const names = new Map(standings.rows.map((row) => [row.player, row.name]));
  $("h1").textContent = standings.name;
  $("#days").textContent = daysOf(standings);
  show("#table", tableParts());
  show(
    "#teams",
    teamsCard(standings, (player) => names.get(player), shareTeams()),
  );
  show("#events", eventsCard());
  show("#editions", editionsCard());
  show("#finals", finalsCard());
  if ($("#tools").hasChildNodes()) return;
  fill(
    $("#tools"),
    isDirector && action(t("Terms", "赛季设置"), changeTerms),
    h("a.button.wide-only", { href: `${AT}/projector` }, t("Projector", "大屏幕")),
    shareTable(),
    download("Excel", "xlsx"),
    download("CSV", "csv"),
    handsLink(),
    action([icon("print"), t("Print", "打印")], () => print(), ".wide-only", { id: "print" }),
  );
});

followSeason(refresh, (words) =>
  Object.assign($("#offline"), { textContent: words, hidden: !words }),
);
