// The signed editions of a season's table.
import { api } from "../lib/api.js";
import { badge, h, icon } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import { page, t, when } from "../lib/page.js";
import { action, card, dataTable, hint, notice } from "../lib/parts.js";
import { provisional, scoreOf } from "../tournament/ranking.js";
import { NAME, POINTS, RANK, rounded, SCORE } from "../tournament/words.js";
import { AT, isDirector, refresh, season } from "./state.js";
import { MATCHES } from "./words.js";

const OUTDATED = t("The table has changed since this edition.", "这一版发布之后，排名已有变动。");
const editionName = (number) => t(`Edition ${number}`, `第 ${number} 版`);
const valueOf = (fraction) => fraction.split("/").reduce((above, below) => above / below) * 1;

function stateOf({ final, outdated }) {
  if (final) return badge(t("Final", "最终"), "good");
  return badge(outdated ? t("Outdated", "已过时") : t("Interim", "阶段成绩"));
}

async function show(number) {
  const edition = await api.get(`${AT}/editions/${number}`);
  const columns = [
    [RANK, (row) => row.rank ?? "–", "slim"],
    [NAME, (row) => [row.name, " ", provisional(row)]],
    [MATCHES, (row) => row.matches, "number"],
    [POINTS, (row) => h("span", { title: row.points }, rounded(valueOf(row.points))), "number"],
    [SCORE, (row) => scoreOf(valueOf(row.score)), "number"],
  ];
  await dialog({
    title: editionName(number),
    body: [
      h("p.row", stateOf(edition), h("span.hint", when(edition.at))),
      edition.outdated && notice("warn", OUTDATED),
      h(
        "details.small",
        h("summary", t("Signature", "签名")),
        h("code", edition.receipt.signature),
      ),
      dataTable(editionName(number), columns, edition.placings),
    ],
  });
}

async function publish() {
  const { edition } = await api.post(`${AT}/editions`);
  await refresh();
  toast(
    edition
      ? t(`Edition ${edition} is published.`, `已发布第 ${edition} 版。`)
      : t("The latest edition still holds.", "排名没有变动，最新一版仍然有效。"),
  );
}

export function editionsCard() {
  const editions = [...season.editions].reverse();
  const line = (edition) =>
    h(
      "li.row",
      action(editionName(edition.number), () => show(edition.number), ".small"),
      h("span.hint.grow", when(edition.at)),
      stateOf(edition),
    );
  const archive = { href: api.url(`${AT}/archive`), download: true };
  return (
    (isDirector || editions.length > 0) &&
    card(
      t("Editions", "成绩版本"),
      hint(
        t(
          "An edition is the table at one moment, signed. Its archive lets anyone recompute it.",
          "每一版都是当时排名的签名记录，任何人都可以凭存档重新核算。",
        ),
      ),
      editions.length > 0 && h("ul.plain.stack.tight", editions.map(line)),
      h(
        "div.row",
        isDirector && action(t("Publish an edition", "发布一版"), publish),
        page.official &&
          editions.length > 0 &&
          h("a.button", archive, icon("download"), t("Signed archive", "签名存档")),
      ),
    )
  );
}
