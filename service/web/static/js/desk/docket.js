// Everything that awaits this referee, oldest first.
import { api, withQuery } from "../lib/api.js";
import { $, badge, fill, h, icon } from "../lib/dom.js";
import { followFeed } from "../lib/feed.js";
import { t } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { redrawIfUnlike } from "../lib/redraw.js";
import { handName } from "../lib/words.js";
import { ago, matterBadge, MATTERS } from "./words.js";

const TITLE = document.title;
const cursor = new URLSearchParams(location.search).get("cursor");

let waiting = [];
let shownKind = null;

const tabs = [null, ...Object.keys(MATTERS)].map((kind) => {
  const onclick = () => {
    shownKind = kind;
    draw();
  };
  return { kind, button: h("button", { type: "button", onclick }) };
});
fill(
  $("#kinds"),
  tabs.map((tab) => tab.button),
);

const ofKind = (kind) => waiting.filter(({ matter }) => kind === null || matter.kind === kind);

function row({ match, title, players, matter }) {
  const where = [
    title ?? players.join(" · "),
    matter.hand && handName(matter.hand).replaceAll(" ", "\u00a0"),
  ];
  const href = `/desk/${match}?hand=${matter.hand ?? 0}`;
  return h(
    "li",
    h(
      "a.card.waiting",
      { href, class: matter.kind, "data-id": `${match} ${matter.id}` },
      h(
        "div.grow",
        h(
          "div.row",
          matterBadge(matter),
          h("b.grow", where.filter(Boolean).join(" · ")),
          h("span.muted.small", ago(matter.at)),
        ),
        h("p", matter.words, matter.kind === "incident" && matter.detail && ` ${matter.detail}`),
      ),
      icon("next"),
    ),
  );
}

function draw() {
  for (const { kind, button } of tabs) {
    fill(button, MATTERS[kind]?.many ?? t("All", "全部"), " ", badge(String(ofKind(kind).length)));
    button.ariaCurrent = kind === shownKind ? "true" : null;
  }
  const rows = ofKind(shownKind).map(row);
  redrawIfUnlike($("#waiting"), rows);
  $("#nothing").hidden = rows.length > 0;
  document.title = waiting.length ? `(${waiting.length}) ${TITLE}` : TITLE;
}

async function read() {
  const docket = await api.get("/docket", { cursor });
  waiting = docket.waiting;
  draw();
  const href = withQuery("/desk", { cursor: docket.next });
  redrawIfUnlike(
    $("#older"),
    docket.next && h("a.button", { href }, t("Older matches", "更早的对局")),
  );
}

function showTrouble(words) {
  const stale = t(" This list may be old.", "列表可能已过时。");
  redrawIfUnlike(
    $("#link"),
    words ? notice("bad", words, stale) : badge(t("Live", "自动刷新中"), "good"),
  );
}

// The tab's title counts what is waiting, which a referee watches from another tab.
followFeed({}, read, showTrouble, { whileHidden: true });
