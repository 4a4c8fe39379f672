// The rarer things that are done to one table.
import { $, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { roundName, tableName } from "../tournament/words.js";
import { correctionLink } from "./locked_totals.js";
import { giveForfeit, givePenalty } from "./penalties.js";
import { giveExtraTime } from "./round_head.js";
import { reprintCards } from "./round_prints.js";
import { uploadZone } from "./round_uploads.js";
import { entrant, isDirector } from "./state.js";
import { substitute } from "./substitute.js";

const upload = (round, table) =>
  dialog({
    title: t(`Upload for table ${table.table}`, `上传第 ${table.table} 桌的记录`),
    body: [
      hint(
        t("A record with no names is taken for this table.", "没有写姓名的记录会直接算作本桌。"),
      ),
      uploadZone(round.round, table.table),
    ],
  });

export async function tableMenu(round, table) {
  const players = table.players.map(entrant);
  /** @type {any} */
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
    body: h(
      "div.pair",
      round.state === "open" &&
        round.clock &&
        item(t("Extra time", "本桌加时"), () => giveExtraTime(round, table.table)),
      item(t("Substitute", "换人"), () => substitute(round, table)),
      item(t("Forfeit", "弃权"), () => giveForfeit(players, round.round)),
      item(t("Penalty", "处罚"), () => givePenalty(players, round.round)),
      item(t("Upload a record", "上传记录"), () => upload(round, table)),
      isDirector && item(t("Table card", "补打桌卡"), () => reprintCards(round, table.table)),
      table.status !== "missing" &&
        table.status !== "void" &&
        correctionLink(table.match, ".button"),
      link(t("Recorder", "记分器"), `/matches/${table.match}/record`),
      link(t("Referee's desk", "裁判台"), `/desk/${table.match}`),
    ),
  });
  await chosen?.();
}
