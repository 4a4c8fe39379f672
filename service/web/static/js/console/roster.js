// Who plays: the list, the sign-up sheet, and players added one by one.
import { badge, fill, h } from "../lib/dom.js";
import { busy } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, card, dataTable, hint, notice } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { COMMA, DISQUALIFIED } from "../lib/words.js";
import { NAME, TEAM } from "../tournament/words.js";
import { keepTyped } from "./drafts.js";
import { dropZone } from "./drop_zone.js";
import { editEntry, entryFields, entryOf, reinstate, removeEntry, withdraw } from "./entries.js";
import { enterOne } from "./identities.js";
import { enterSheet } from "./roster_preview.js";
import { isDirector, isOfficial, playerLink, tournament } from "./state.js";

function admissionWords(admissions) {
  const count = (outcome) => admissions.filter((each) => each.outcome === outcome).length;
  const [fresh, known, already] = ["new", "returning", "already_entered"].map(count);
  const unsure = admissions.filter((each) => each.namesakes.length).map((each) => each.name);
  const away = admissions.filter((each) => each.outcome === "withdrawn").map((each) => each.name);
  const names = admissions.map((each) => each.name);
  const twice = [...new Set(names.filter((name, at) => names.indexOf(name) !== at))];
  return [
    notice(
      "good",
      t(`${fresh + known} added. `, `已加入 ${fresh + known} 人。`),
      known > 0 && t(`Known from other tournaments: ${known}. `, `其中老选手 ${known} 人。`),
      already > 0 && t(`Already entered: ${already}.`, `另有 ${already} 人已在名单中。`),
    ),
    away.length > 0 &&
      notice(
        "warn",
        t(
          "Still withdrawn, until you choose Bring back: ",
          "以下选手仍为退赛状态，如需参赛请点“恢复”：",
        ),
        away.join(COMMA),
      ),
    twice.length > 0 &&
      notice(
        "warn",
        t(
          "Listed more than once, and entered as different people: ",
          "以下姓名出现多次，已按不同选手录入：",
        ),
        twice.join(COMMA),
      ),
    unsure.length > 0 &&
      notice(
        "warn",
        t(
          "Several known players have these names, so they start a new record: ",
          "以下姓名对应多位老选手，无法确定是谁，已按新选手录入：",
        ),
        unsure.join(COMMA),
      ),
  ];
}

async function importSheet(file, onProgress) {
  const admissions = await enterSheet(file, onProgress);
  return admissions
    ? admissionWords(admissions)
    : notice("warn", t("Nobody was added.", "没有加入任何人。"));
}

function pasteForm() {
  const list = h("textarea", { name: "list", rows: 4, required: true });
  const [button, outcome] = [
    h("button", t("Read the list", "读取名单")),
    h("div", { role: "status" }),
  ];
  const onsubmit = (event) => {
    event.preventDefault();
    busy(button, async () => {
      const admissions = await enterSheet(new File([list.value], t("Pasted list", "粘贴的名单")));
      if (!admissions) return;
      fill(outcome, admissionWords(admissions));
      form.reset();
    });
  };
  const label = t("Or paste a list, such as a WeChat sign-up", "或粘贴名单，如微信接龙");
  const form = h("form.stack.tight", { onsubmit }, field(label, list), button, outcome);
  keepTyped(form, "pasted list");
  return form;
}

function entryWords({ name, outcome }) {
  const [tone, words] = {
    already_entered: ["warn", t(`${name} was already entered.`, `${name}已在名单中。`)],
    brought_back: [
      "good",
      t(`${name} had withdrawn, and is back.`, `${name}此前退赛，现已恢复参赛。`),
    ],
    withdrawn: [
      "warn",
      t(
        `${name} is disqualified, until you choose Bring back.`,
        `${name}已被取消资格。如需参赛，请在名单中点“恢复”。`,
      ),
    ],
  }[outcome] ?? ["good", t(`${name} is entered.`, `${name}已加入。`)];
  return notice(tone, words);
}

function addForm() {
  const [button, outcome] = [h("button.primary", t("Add", "加入")), h("div", { role: "status" })];
  const onsubmit = (event) => {
    event.preventDefault();
    busy(button, async () => {
      const admission = await enterOne(entryOf(form));
      if (!admission) return;
      fill(outcome, entryWords(admission));
      form.reset();
      form.elements.name.focus();
    });
  };
  const form = h("form.stack.tight", { onsubmit }, entryFields({}), button, outcome);
  keepTyped(form, "new player");
  return form;
}

const marks = (player) => [
  player.filler && badge(t("Filler", "陪打")),
  player.stand_in && badge(t("Stand-in", "临时替补")),
  player.disqualified && badge(DISQUALIFIED, "bad"),
  player.withdrawn && !player.disqualified && badge(t("Withdrawn", "已退赛"), "warn"),
];

/** Those who have had a seat or a bye in an opened round. */
const playedIds = () =>
  new Set(
    tournament.rounds
      .slice(0, tournament.round)
      .flatMap(({ tables, byes }) => [...tables.flatMap((table) => table.players), ...byes]),
  );

function controls(player, hasPlayed) {
  const button = (words, work) =>
    action(words, () => work(player), ".small.quiet", { "aria-label": `${words} ${player.label}` });
  return [
    button(t("Edit", "修改"), editEntry),
    player.withdrawn
      ? button(t("Bring back", "恢复"), reinstate)
      : button(t("Withdraw", "退赛"), withdraw),
    !hasPlayed && button(t("Remove", "删除"), removeEntry),
  ];
}

export function rosterSection() {
  const list = h("div");
  const words = t("Find a player or team", "查找选手或队伍");
  const search = h("input", { type: "search", "aria-label": words, placeholder: words });

  function update() {
    const wanted = search.value.trim().toLowerCase();
    const players = tournament.players.filter((player) =>
      [player.label, player.team, player.tag].join(" ").toLowerCase().includes(wanted),
    );
    const played = playedIds();
    const has = (key) => tournament.players.some((player) => player[key]);
    search.hidden = tournament.players.length === 0;
    const nobody = wanted
      ? t("Nobody matches.", "没有找到。")
      : t("No players yet.", "还没有选手。");
    refill(
      list,
      players.length === 0
        ? h("p.empty", nobody)
        : dataTable(
            t("Roster", "选手名单"),
            [
              ["#", (player) => player.number, "number muted slim"],
              [NAME, (player) => h("span.row", playerLink(player.id), marks(player))],
              has("team") && [TEAM, (player) => player.team],
              isOfficial &&
                has("tag") && [t("Club no.", "会员号"), (player) => player.tag, "wide-only"],
              isDirector && [
                h("span.unseen", t("Actions", "操作")),
                (player) => controls(player, played.has(player.id)),
                "controls",
              ],
            ],
            players,
          ),
    );
  }

  search.addEventListener("input", update);
  const roster = h(
    "section.card.stack",
    h("div.row.spread", h("h2", t("Roster", "选手名单")), search),
    list,
  );
  const adding = h(
    "div.stack",
    card(
      t("Sign-up sheet", "导入报名表"),
      dropZone(
        t("Drop the sheet here, or choose it", "拖入报名表，或点击选择"),
        t(
          "A workbook or text: a list of names, or columns for name, team and number.",
          "表格或文本均可：一列姓名即可，也可以带队伍、编号、陪打。",
        ),
        importSheet,
      ),
      pasteForm(),
    ),
    card(
      t("Add a player", "添加选手"),
      addForm(),
      tournament.round > 0 &&
        hint(
          t(
            "A late arrival plays from the next round, once it is seated again.",
            "迟到的选手在重新排座后从下一轮开始参赛。",
          ),
        ),
    ),
  );
  return { element: isDirector ? h("div.beside", roster, adding) : roster, update };
}
