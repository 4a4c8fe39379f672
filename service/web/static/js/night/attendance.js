// Who has come: every member as a button to tick, a search, and a way to add a newcomer.
import { api } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { dialog, showProblem } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { redrawIfUnlike } from "../lib/redraw.js";
import { counted } from "../lib/words.js";
import { byName, roomTableName } from "../tournament/words.js";
import { closedNotice } from "./closing.js";
import { startWords } from "./next_tables.js";
import { isOpen, night, NIGHT, readNight, shown } from "./state.js";
import { hasUnsentTicks, sendTicks, tick, unsentTick } from "./ticks.js";

const RETRY_SECONDS = 3;
const SEARCH = t("Find a member, or type a newcomer's name", "搜索会员，或输入新人的姓名");
const UNSENT = t(
  "Some ticks have not reached Caishen. They are kept here, and will be sent again.",
  "部分签到尚未送达，已保存在本机，稍后会自动重试。",
);

const keyOf = (words) => words.normalize("NFKC").toLowerCase().replace(/\s/g, "");
const personOf = (id) => night.people.find((person) => person.id === id);
const isHere = (id) => unsentTick(id) ?? personOf(id)?.present ?? false;

function stateWords(id) {
  const person = personOf(id);
  if (person?.table) {
    const table = roomTableName(person.table);
    return isHere(id) ? table : t(`${table}, then leaving`, `${table}，打完离开`);
  }
  return (
    person?.games > 0 && (isHere(id) ? counted(person.games, "game", "场") : t("left", "已离开"))
  );
}

const confirmNamesake = (name) =>
  dialog({
    title: t(`Another ${name}?`, `另一位“${name}”？`),
    body: hint(
      t(
        "A member has this name already. Add a second only for a different person.",
        "已有同名会员。只有确实是另一个人时才需要新增。",
      ),
    ),
    action: t("Add a second", "新增同名会员"),
  });

export function attendanceSection() {
  const search = h("input", {
    type: "search",
    autocomplete: "off",
    enterkeyhint: "done",
    maxlength: 80,
    placeholder: SEARCH,
    "aria-label": SEARCH,
    oninput,
    onkeydown,
  });
  const [grid, adding, trouble] = [h("div.roll"), h("div.row"), h("div", { role: "status" })];
  const [count, closed] = [h("b.grow", { role: "status" }), h("div")];
  const start = action("", startTables, ".primary.large");
  const bar = h("div.row.pinned.roll-bar", count, start);
  const element = h("section.stack", closed, search, adding, grid, trouble, bar);
  let members = null;
  let buttons = new Map();
  let alike = { typed: "", ids: [] };

  const fits = (typed) => (member) =>
    [...member.names, ...member.forms, member.number ?? "", member.team ?? ""].some((words) =>
      keyOf(words).includes(keyOf(typed)),
    );

  /** Only the server can tell that 張國 or 章果 may mean 张国, who would be added a second time. */
  async function oninput() {
    draw();
    const typed = search.value.trim();
    if (!members || !typed || members.some(fits(typed))) return;
    try {
      const found = await api.get(`${NIGHT}/members`, { q: typed });
      if (typed === search.value.trim()) alike = { typed, ids: found.members.map(({ id }) => id) };
      draw();
    } catch (problem) {
      if (!problem.isTemporary) showProblem(problem);
    }
  }

  async function send() {
    try {
      await sendTicks();
      fill(trouble);
    } catch (problem) {
      fill(trouble, problem.isTemporary && notice("warn", UNSENT));
      if (problem.isTemporary) setTimeout(send, 1000 * RETRY_SECONDS);
      else showProblem(problem);
    }
    draw();
  }

  function toggle(id, wanted = !isHere(id)) {
    tick(id, wanted);
    search.value = "";
    draw();
    send();
  }

  /** Enter ticks the only member who fits, and never unticks. */
  function onkeydown(event) {
    if (event.key !== "Enter" || event.isComposing || !members || !search.value.trim()) return;
    const found = members.filter(fits(search.value));
    const numbered = found.filter(({ number }) => keyOf(number ?? "") === keyOf(search.value));
    const [only, other] = numbered.length ? numbered : found;
    if (only && !other) toggle(only.id, true);
  }

  async function addNewcomer() {
    const name = search.value.trim();
    const namesake = members.some(({ names }) => names.map(keyOf).includes(keyOf(name)));
    if (namesake && !(await confirmNamesake(name))) return;
    try {
      await shown(api.post(`${NIGHT}/attendance`, { newcomers: [{ name, namesake }] }));
      search.value = "";
    } finally {
      await readMembers();
      draw();
    }
  }

  async function startTables() {
    await sendTicks();
    await shown(api.post(`${NIGHT}/tables`, {}));
    location.hash = "rounds";
  }

  async function readMembers() {
    const read = (await api.get(`${NIGHT}/members`)).members;
    // Regulars come first, and each group is in the order of its names, so that it is easy to scan.
    const most = Math.max(0, ...read.map(({ recent }) => recent));
    const group = ({ recent }) => (recent === 0 ? 2 : 2 * recent >= most ? 0 : 1);
    members = read.sort((one, other) => group(one) - group(other) || byName(one, other));
    const button = ({ id }) => h("button", { type: "button", onclick: () => toggle(id) });
    buttons = new Map(
      members.map((member) => [member.id, buttons.get(member.id) ?? button(member)]),
    );
    const titles = [
      t("Regulars", "常来的"),
      t("Now and then", "偶尔来的"),
      t("Others", "其他会员"),
    ];
    const headed = (member, at) => [
      most > 0 &&
        (at === 0 || group(members[at - 1]) !== group(member)) &&
        h("h3", titles[group(member)]),
      buttons.get(member.id),
    ];
    fill(grid, members.map(headed));
  }

  function draw() {
    if (!members) return;
    const [typed, isFound] = [search.value.trim(), fits(search.value)];
    const meant = alike.typed === typed ? alike.ids : [];
    grid.classList.toggle("searched", typed !== "");
    for (const member of members) {
      const button = buttons.get(member.id);
      const known = [member.number && `#${member.number}`, member.team].filter(Boolean).join(" ");
      redrawIfUnlike(button, h("span", member.name), h("small", stateWords(member.id) || known));
      button.setAttribute("aria-pressed", String(isHere(member.id)));
      const hidden = !isFound(member) && !meant.includes(member.id);
      Object.assign(button, { hidden, disabled: !isOpen() });
    }
    const add = t(`Add ${typed} as a new member`, `新增会员“${typed}”并签到`);
    redrawIfUnlike(
      adding,
      isOpen() && typed !== "" && action([icon("plus"), add], addNewcomer),
      meant.length > 0 &&
        hint(
          t("Or is it somebody below, written another way?", "或者是下面的会员，只是写法不同？"),
        ),
      members.length === 0 &&
        typed === "" &&
        hint(
          t("No members yet. Type the first name above.", "还没有会员，请在上面输入第一个姓名。"),
        ),
    );
    redrawIfUnlike(closed, !isOpen() && closedNotice());
    const here = members.filter(({ id }) => isHere(id)).length;
    count.textContent = t(`${here} here`, `到场 ${here} 人`);
    const isKnown = !hasUnsentTicks() && night.proposed.length > 0;
    start.textContent = isKnown ? startWords(night.proposed) : t("Start tables", "开桌");
    start.hidden = !isOpen() || !(isKnown || (hasUnsentTicks() && here >= 3));
  }

  async function update() {
    const isFirst = !members;
    await Promise.all([readNight(), isFirst && readMembers()]);
    if (night.people.some(({ id }) => !buttons.has(id)) && !isFirst) await readMembers();
    draw();
    if (isFirst && hasUnsentTicks()) await send();
  }

  return { element, update };
}
