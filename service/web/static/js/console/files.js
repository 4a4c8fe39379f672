// Exports, the signed archive, the re-audit, and the log of every decision.
import { api } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { untilEnded } from "../lib/jobs.js";
import { t } from "../lib/page.js";
import { action, card, hint, notice } from "../lib/parts.js";
import { CASUAL } from "../lib/words.js";
import { offlineCopyLink } from "../sharing/offline_copy.js";
import { gameName, roundName, tableName } from "../tournament/words.js";
import { logCard } from "./log.js";
import { AT, tournament } from "./state.js";

const SHEETS = {
  standings: t("Standings", "个人排名"),
  teams: t("Teams", "团体排名"),
  seating: t("Seating", "座位表"),
  hands: t("Every hand", "逐局记录"),
  reconciliation: t("Reconciliation", "对账"),
};

const download = (look, path, query, words) =>
  h(`a.button${look}`, { href: api.url(AT + path, query), download: true }, words);

const exportsCard = () =>
  card(
    t("For Excel", "导出到 Excel"),
    h(
      "div.row",
      download(".primary", "/export", {}, [
        icon("download"),
        t("Whole workbook (XLSX)", "完整工作簿（XLSX）"),
      ]),
    ),
    hint(t("Or one sheet as CSV:", "也可以单独导出 CSV：")),
    h(
      "div.row",
      Object.entries(SHEETS).map(([sheet, words]) =>
        download(".small", "/export", { format: "csv", sheet }, words),
      ),
    ),
    hint(
      t("For analysis, a row for each player in each hand:", "用于数据分析，每局每位选手一行："),
    ),
    h(
      "div.row",
      download(".small", "/hands", {}, "CSV"),
      download(".small", "/hands", { format: "jsonl" }, "JSON Lines"),
    ),
  );

const takeHomeCard = () =>
  card(
    t("To take home", "带回家看"),
    h("div.row", offlineCopyLink(tournament.id)),
    hint(
      t(
        "One web page with the standings and every finished replay, which needs no network. While the standings are hidden, it has only the seating.",
        "一个网页文件，包含排名和全部已结束对局的回放，无需联网。排名隐藏期间，其中只有座位表。",
      ),
    ),
  );

function archiveCard() {
  const command = h("code", "caishen verify FILE");
  api.get("/key").then(({ public_key: key }) => command.append(` --key ${key}`), showProblem);
  return card(
    t("Signed archive", "签名存档"),
    h(
      "div.row",
      download("", "/archive", {}, [icon("download"), t("Download the archive", "下载存档")]),
      download("", "/archive.zip", {}, t("With photos, for officials", "含照片（仅供裁判与主管）")),
    ),
    hint(
      t(
        "One file of the whole tournament. Anyone can work out the standings from it, offline:",
        "一个文件包含整项赛事，任何人都能用它离线重算排名：",
      ),
    ),
    h("p.small", command),
  );
}

function matchName(id) {
  for (const round of tournament.rounds) {
    const table = round.tables.find(({ match }) => match === id);
    if (table?.room_table) return gameName(table.table, table.room_table);
    if (table) return `${roundName(round)} · ${tableName(table.table)}`;
  }
  return tournament.casual.includes(id) ? `${CASUAL} ${tournament.casual.indexOf(id) + 1}` : id;
}

function findings({ matches, changed = [], damaged = [] }) {
  const listed = (ids) =>
    h(
      "ul",
      ids.map((id) => h("li", h("a", { href: `/desk/${id}` }, matchName(id)))),
    );
  return [
    changed.length + damaged.length === 0 &&
      notice(
        "good",
        t(
          `Matches checked: ${matches}. Every record is intact and scores the same.`,
          `已复核 ${matches} 场，记录完好，计分一致。`,
        ),
      ),
    changed.length > 0 &&
      notice(
        "warn",
        t("These came out differently, and now count so:", "以下对局的结果有变，已按新结果计："),
        listed(changed),
      ),
    damaged.length > 0 &&
      notice(
        "bad",
        t("These records are damaged. Restore a backup:", "以下记录已损坏，请从备份恢复："),
        listed(damaged),
      ),
  ];
}

function auditCard() {
  const outcome = h("div.stack.tight", { role: "status" });
  const title = t("Re-audit", "全面复核");
  async function run() {
    const { id } = await api.post(`${AT}/audits`);
    const bar = h("progress", { "aria-label": title, value: 0 });
    fill(outcome, bar);
    const { result } = await untilEnded(`${AT}/audits/${id}`, (done) => (bar.value = done));
    fill(
      outcome,
      result
        ? findings(result)
        : notice("bad", t("The audit did not finish. Try again.", "复核未能完成，请重试。")),
    );
  }
  return card(
    title,
    h("div.row", action(t("Check every match", "复核全部对局"), run)),
    hint(
      t(
        "Checks that no record was altered, and scores every hand afresh.",
        "检查记录是否被改动，并重新计算每一局。",
      ),
    ),
    outcome,
  );
}

export function filesSection() {
  const log = logCard();
  const cards = h("div.grid", takeHomeCard(), exportsCard(), archiveCard(), auditCard());
  return { element: h("div.stack", cards, log.element), update: log.update };
}
