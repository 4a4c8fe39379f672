// The director's list of members.
import { api } from "../lib/api.js";
import { $, badge, fill, h, icon } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { action, notice } from "../lib/parts.js";
import { redrawEach, refill } from "../lib/redraw.js";
import { COMMA } from "../lib/words.js";
import { addMember, editMember } from "./editing.js";
import { giveLink, printLinks } from "./links.js";
import { addList } from "./lists.js";
import { doublesList, mergeWithAnother, part } from "./merging.js";
import { about } from "./words.js";

const [AT_A_TIME, MOST_ASKED] = [100, 2000];
const FEW_DOUBLES = 3;
const search = $("#search");
let [limit, turn, showsAllDoubles] = [AT_A_TIME, 0, false];

/** Does `work`, says what it gives, and shows the members as they then are. */
async function run(work) {
  const outcome = await work();
  fill($("#outcome"), outcome).hidden = !outcome;
  await Promise.all([readMembers(), readDoubles()]);
  if (outcome) $("#outcome").scrollIntoView({ block: "nearest" });
}

function memberRow(member) {
  const { id, name, spellings, merged, links } = member;
  const button = (words, work, whose = member) =>
    action(words, () => run(work), ".small.quiet", {
      "aria-label": `${words} ${whose.name}`,
      "data-id": `${words} ${whose.id}`,
    });
  const mergedIn = (each) =>
    h(
      "div.row.small.muted",
      t(`Merged in: ${each.name}`, `已并入：${each.name}`) +
        (each.number ? ` #${each.number}` : ""),
      button(t("Part", "拆分"), () => part(member, each), each),
    );
  return h(
    "li",
    h(
      "div.grow",
      h("a", { href: `/members/${id}` }, h("b", name)),
      spellings.length > 0 && h("span.muted.small", ` (${spellings.join(COMMA)})`),
      " ",
      links > 0 && badge(t("Has a link", "已发链接"), "good"),
      h("span.under.muted", about(member)),
      merged.map(mergedIn),
    ),
    h(
      "div",
      button(t("Edit", "修改"), async () => void (await editMember(member))),
      button(t("Link", "链接"), () => giveLink(member)),
      button(t("Merge", "合并"), () => mergeWithAnother(member)),
    ),
  );
}

function countWords(total) {
  if (search.value.trim()) return t(`Found: ${total}.`, `找到 ${total} 人。`);
  return total
    ? t(`Members: ${total}.`, `共 ${total} 名会员。`)
    : t(
        "No members yet. Add a list. Whoever is entered in a tournament becomes a member too.",
        "还没有会员，可以先导入名单。报名参加赛事的选手也会自动成为会员。",
      );
}

async function readMembers() {
  const own = (turn += 1);
  const { members, total } = await api.get("/members", { q: search.value, limit });
  if (own !== turn) return;
  const showMore = () => {
    limit = Math.min(limit + 4 * AT_A_TIME, MOST_ASKED);
    return readMembers();
  };
  $("#count").textContent = countWords(total);
  $("#members").hidden = total === 0;
  redrawEach($("#members"), members, memberRow);
  const hasMore = members.length < Math.min(total, MOST_ASKED);
  refill($("#more"), hasMore && action(t("Show more", "显示更多"), showMore));
}

async function readDoubles() {
  const { doubles } = await api.get("/members/doubles");
  const showAll = () => {
    showsAllDoubles = true;
    return readDoubles();
  };
  const shown = showsAllDoubles ? doubles : doubles.slice(0, FEW_DOUBLES);
  const all = t(`Show all ${doubles.length}`, `显示全部 ${doubles.length} 组`);
  $("#doubles").hidden = doubles.length === 0;
  refill(
    $("#doubles"),
    h("h2", t("These may be one person", "可能是同一人")),
    doublesList(shown, run),
    shown.length < doubles.length && action(all, showAll, ".quiet"),
  );
}

async function addOne() {
  const added = await addMember();
  return added && notice("good", t(`${added.name} is a member.`, `已添加会员${added.name}。`));
}

fill(
  $("#actions"),
  action([icon("plus"), t("Add a member", "添加会员")], () => run(addOne), ".primary"),
  action([icon("upload"), t("Add a list", "导入名单")], () => run(addList)),
  action([icon("print"), t("Print links", "打印链接")], () => run(() => printLinks(search.value))),
);
search.addEventListener("input", () => {
  limit = AT_A_TIME;
  readMembers().catch(showProblem);
});
run(() => null).catch(showProblem);
