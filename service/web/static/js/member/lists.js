// A member's opponents and tournaments, of which only the first few show until more are wanted.
import { $, fill, h, points } from "../lib/dom.js";
import { day, t } from "../lib/page.js";
import { action, dataTable, hint } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { RANK } from "../tournament/words.js";
import { eventLink } from "./events.js";

const FEW = 8;
const squeezed = (words) => words.normalize("NFKC").replace(/\s/g, "").toLowerCase();

/** Gives the function that shows the rows. With `search`, a field finds one by its `name`. */
function shortList(section, title, columns, search) {
  let [rows, isWhole] = [[], false];
  const body = h("div.stack.tight");
  const input = h("input", { type: "search", placeholder: search, "aria-label": search });
  const showAll = () => {
    isWhole = true;
    draw();
  };
  function draw() {
    const fitting = rows.filter(({ name }) => squeezed(name).includes(squeezed(input.value)));
    const all = t(`Show all ${fitting.length}`, `显示全部 ${fitting.length} 条`);
    section.hidden = rows.length === 0;
    input.hidden = !search || rows.length <= FEW;
    refill(
      body,
      fitting.length > 0
        ? dataTable(title, columns, isWhole ? fitting : fitting.slice(0, FEW))
        : hint(t("Nobody of that name.", "没有找到这个名字。")),
      !isWhole && fitting.length > FEW && action(all, showAll, ".quiet"),
    );
  }
  input.addEventListener("input", draw);
  fill(section, h("h2", title), input, body);
  return (latest) => {
    rows = latest;
    draw();
  };
}

export const showOpponents = shortList(
  $("#opponents"),
  t("Head to head", "交手记录"),
  [
    [
      t("Opponent", "对手"),
      ({ name, number }) => [name, number && h("span.muted.small", ` #${number}`)],
    ],
    [t("Met", "同桌"), (row) => row.matches, "number"],
    [t("Ahead–behind", "胜–负"), (row) => `${row.ahead}–${row.behind}`, "number"],
    [t("Lead", "净胜分"), (row) => points(row.lead), "number"],
  ],
  t("Find an opponent", "查找对手"),
);

function rank({ hidden, rank, of, finished, date }) {
  if (hidden) return h("span.muted", t("hidden", "暂不公布"));
  const stage = date ? t("so far", "进行中") : t("not begun", "尚未开始");
  return [rank ? `${rank} / ${of}` : "–", !finished && h("span.under.muted", stage)];
}

export const showEntries = shortList($("#entries"), t("Tournaments", "参加的赛事"), [
  [
    t("Tournament", "赛事"),
    ({ kind, event, player, name, date }) => [
      eventLink(kind, event, player, name),
      date && h("span.under.muted", day(date)),
    ],
  ],
  [RANK, rank, "number"],
]);
