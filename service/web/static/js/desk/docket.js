// Everything that awaits this referee, oldest first. It reads the list again every few seconds.
import { Problem, api, withQuery } from "../lib/api.js";
import { $, $$, badge, fill, h, icon } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { handName } from "../lib/words.js";
import { MATTERS, ago, matterBadge } from "./words.js";

const READ_SECONDS = 3;
const TITLE = document.title;
const cursor = new URLSearchParams(location.search).get("cursor");

let waiting = [];
let shownKind = null;
let drawn;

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
  const where = [title ?? players.join(" · "), matter.hand && handName(matter.hand).replaceAll(" ", "\u00a0")];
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
  const looks = rows.map((each) => each.innerHTML).join();
  $("#nothing").hidden = rows.length > 0;
  document.title = waiting.length ? `(${waiting.length}) ${TITLE}` : TITLE;
  if (looks === drawn) return;
  const focused = document.activeElement.dataset.id;
  drawn = looks;
  fill($("#waiting"), rows);
  $$("#waiting a")
    .find((link) => link.dataset.id === focused)
    ?.focus();
}

function say(words, tone) {
  if ($("#link").textContent !== words) fill($("#link"), badge(words, tone));
}

async function read() {
  try {
    const docket = await api.get("/docket", { cursor });
    const isNew = !drawn || JSON.stringify(docket.waiting) !== JSON.stringify(waiting);
    waiting = docket.waiting;
    say(t("Live", "自动刷新中"), "good");
    draw();
    const older = h(
      "a.button",
      { href: withQuery("/desk", { cursor: docket.next }) },
      t("Older matches", "更早的对局"),
    );
    if (isNew) fill($("#older"), docket.next && older);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    if (!problem.isTemporary) return fill($("#link"), h("p.notice.bad", problem.message));
    say(t("Offline: this list may be old", "离线：列表可能已过时"), "bad");
  }
  setTimeout(read, 1000 * READ_SECONDS);
}

read();
