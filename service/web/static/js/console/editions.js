// The numbered editions of the standings, each with the records that it rests on.
import { api } from "../lib/api.js";
import { h, points } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { t, when } from "../lib/page.js";
import { action, card, dataTable, hint, notice } from "../lib/parts.js";
import { provisionalBadge } from "../lib/words.js";
import { NAME, POINTS, RANK, rounded, roundName, SCORE } from "../tournament/words.js";
import { AT, tournament } from "./state.js";

const CAUSES = {
  round_closed: t("round closed", "本轮结束"),
  ruling: t("a ruling", "裁定"),
  record: t("a record changed", "记录有变动"),
  penalty: t("a penalty", "处罚"),
  forfeit: t("a forfeit", "弃权"),
  roster: t("the roster changed", "名单有变动"),
  setup: t("the setup changed", "设置有变动"),
};

const editionName = (number) => t(`Edition ${number}`, `第 ${number} 版`);
const story = ({ round, cause, at }) =>
  [roundName(tournament.rounds[round - 1]), CAUSES[cause], when(at)].join(" · ");

function decimal(fraction) {
  const [above, below = 1] = fraction.split("/");
  return h("span", { title: fraction }, rounded(above / below));
}

async function show(number) {
  const edition = await api.get(`${AT}/editions/${number}`);
  const pin = ({ match, version, hash }) =>
    h(
      "li",
      h("a", { href: `/matches/${match}?version=${version}` }, match),
      t(` version ${version} `, ` 版本 ${version} `),
      h("code", hash),
    );
  const name = (row) => [edition.names[row.player], " ", row.provisional && provisionalBadge()];
  await dialog({
    title: editionName(number),
    body: [
      hint(story(edition)),
      edition.warnings.map(({ message }) => notice("warn", message)),
      h(
        "details.small",
        h("summary", t("Signature and match hashes", "签名与各场哈希")),
        h("p", h("code", edition.receipt.signature)),
        h("ul", edition.pins.map(pin)),
      ),
      dataTable(
        editionName(number),
        [
          [RANK, (row) => row.rank ?? "–", "slim"],
          [NAME, name],
          [POINTS, (row) => decimal(row.points), "number"],
          [SCORE, (row) => points(row.score), "number"],
        ],
        edition.placings,
      ),
    ],
  });
}

export function editionsCard(editions) {
  const line = (edition) =>
    h(
      "li.row",
      action(editionName(edition.number), () => show(edition.number), ".small"),
      h("span.hint.grow", story(edition)),
      edition.provisional && provisionalBadge(),
    );
  return card(
    t("Editions", "成绩版本"),
    editions.length
      ? h("ul.plain.stack.tight", editions.map(line).reverse())
      : hint(t("Closing a round publishes the first.", "结束一轮后会发布第一版。")),
  );
}
