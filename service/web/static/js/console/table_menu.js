// The rarer things that are done to one table.
import { $, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field, number, select, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { showLink } from "../printing/links.js";
import { roundName, tableName, WINDS } from "../tournament/words.js";
import { giveForfeit, givePenalty } from "./penalties.js";
import { giveExtraTime } from "./round_head.js";
import { reprintCards } from "./round_prints.js";
import { uploadZone } from "./round_uploads.js";
import { change, entrant, isDirector, nameOf, playerChoices, present } from "./state.js";

const CREDITS = [
  ["", t("Whoever played the first hand", "打第一局的人")],
  ["true", t("The substitute", "替补")],
  ["false", t("The player who left", "原选手")],
];

async function substitute(round, table) {
  const seated = new Set(round.tables.flatMap((each) => each.players));
  const others = present().filter(({ id }) => !table.players.includes(id));
  others.sort((one, other) => seated.has(one.id) - seated.has(other.id));
  const seats = table.players.map((id, seat) => [seat, `${WINDS[seat]} · ${nameOf(id)}`]);
  const done = await dialog({
    title: t(`A substitute at table ${table.table}`, `第 ${table.table} 桌换人`),
    body: [
      field(t("Who leaves", "换下"), select("seat", seats)),
      field(t("Substitute", "替补"),
        select("player", playerChoices(others), null, { required: true }),
        t("Somebody new is first added under Players.", "新来的人请先在“选手”页加入名单。")),
      field(t("From hand", "从第几局起"), number("hand"), t("Blank for the next.", "留空表示下一局。")),
      field(t("The result belongs to", "本场成绩归"), select("credited", CREDITS)),
    ],
    action: t("Seat the substitute", "换人"),
    submit: (form) => {
      const { seat, player, hand, credited } = valuesOf(form);
      return change("post", `/rounds/${round.round}/tables/${table.table}/substitutes`, {
        seat: Number(seat),
        player,
        hand: hand ? Number(hand) : undefined,
        credited: credited ? credited === "true" : undefined,
      });
    },
  });
  if (done) await showLink(done.link.name, done.link.token);
}

const upload = (round, table) => dialog({
  title: t(`Upload for table ${table.table}`, `上传第 ${table.table} 桌的记录`),
  body: [
    hint(t("A record with no names is taken for this table.", "没有写姓名的记录会直接算作本桌。")),
    uploadZone(round.round, table.table),
  ],
});

export async function tableMenu(round, table) {
  const players = table.players.map(entrant);
  let chosen;
  const item = (words, work) => {
    const onclick = () => {
      chosen = work;
      $("dialog[open]").close();
    };
    return h("button", { type: "button", onclick }, words);
  };
  const link = (words, href) => h("a.button", { href }, words);
  await dialog({
    title: `${roundName(round)} · ${tableName(table.table)}`,
    body: h("div.pair",
      round.state === "open" && round.clock
        && item(t("Extra time", "本桌加时"), () => giveExtraTime(round, table.table)),
      item(t("Substitute", "换人"), () => substitute(round, table)),
      item(t("Forfeit", "弃权"), () => giveForfeit(players, round.round)),
      item(t("Penalty", "处罚"), () => givePenalty(players, round.round)),
      item(t("Upload a record", "上传记录"), () => upload(round, table)),
      isDirector && item(t("Table card", "补打桌卡"), () => reprintCards(round, table.table)),
      link(t("Recorder", "记分器"), `/matches/${table.match}/record`),
      link(t("Referee's desk", "裁判台"), `/desk/${table.match}`)),
  });
  await chosen?.();
}
