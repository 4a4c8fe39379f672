// The numbered editions of the standings, each with what it changed and the records it rests on.
import { api } from "../lib/api.js";
import { h, points } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { signed, t, when } from "../lib/page.js";
import { action, card, dataTable, hint, notice } from "../lib/parts.js";
import { provisionalBadge } from "../lib/words.js";
import {
  gameNumber,
  NAME,
  POINTS,
  RANK,
  rounded,
  roundName,
  SCORE,
  tableName,
} from "../tournament/words.js";
import { AT, change, isDirector, tournament } from "./state.js";

const MOVES_SHOWN = 16;
const OUTDATED = t(
  "Late records have outdated the latest edition. The next follows once every table is settled.",
  "最新一版之后又有补录的记录。各桌都了结后会发布下一版。",
);

const editionName = (number) => t(`Edition ${number}`, `第 ${number} 版`);
const story = ({ round, why, at }) =>
  [roundName(tournament.rounds[round - 1]), why, when(at)].join(" · ");

function decimal(fraction) {
  const [above, below = 1] = fraction.split("/");
  return rounded(above / below);
}

function changesOf({ changes, warnings, names }) {
  const table = (each) =>
    h(
      "li",
      h(
        "a",
        { href: `/matches/${each.match}` },
        tournament.rounds[0].night
          ? gameNumber(each.table)
          : `${roundName(tournament.rounds[each.round - 1])} · ${tableName(each.table)}`,
      ),
      each.sentences.map((sentence) => h("span.under", sentence)),
    );
  const fromTo = (shown) => (move) => {
    const [was, now] = [move.before, move.after].map((row) => (row ? shown(row) : "–"));
    return was === now ? h("span.muted", now) : `${was} → ${now}`;
  };
  const title = t("Who moved", "排名变动");
  return [
    changes.decisions.map((sentence) => h("p", sentence)),
    changes.tables.length > 0 && h("ul.plain.stack.tight", changes.tables.map(table)),
    warnings.map(({ message }) => notice("warn", message)),
    changes.moves.length > 0 &&
      h(
        "details",
        { open: changes.moves.length <= MOVES_SHOWN },
        h("summary", `${title} (${changes.moves.length})`),
        dataTable(
          title,
          [
            [NAME, (move) => names[move.player]],
            [RANK, fromTo((row) => String(row.rank ?? "–")), "number"],
            [POINTS, fromTo((row) => decimal(row.points)), "number"],
            [SCORE, fromTo((row) => signed(row.score)), "number"],
          ],
          changes.moves,
        ),
      ),
  ];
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
      edition.outdated && notice("warn", OUTDATED),
      changesOf(edition),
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
          [POINTS, (row) => h("span", { title: row.points }, decimal(row.points)), "number"],
          [SCORE, (row) => points(row.score), "number"],
        ],
        edition.placings,
      ),
    ],
  });
}

const outdatedNotice = () =>
  notice(
    "warn",
    OUTDATED,
    " ",
    isDirector && action(t("Publish now", "立即发布"), () => change("post", "/editions"), ".small"),
  );

export function editionsCard(editions) {
  const line = (edition) =>
    h(
      "li.row",
      action(editionName(edition.number), () => show(edition.number), ".small"),
      h("span.hint.grow", story(edition)),
      edition.provisional && provisionalBadge(),
    );
  const none = tournament.rounds[0].night
    ? t("Closing the night publishes the first.", "结束活动夜后会发布第一版。")
    : t("Closing a round publishes the first.", "结束一轮后会发布第一版。");
  return card(
    t("Editions", "成绩版本"),
    editions.some((edition) => edition.outdated) && outdatedNotice(),
    editions.length > 1 &&
      hint(t("Open one to see what it changed.", "点开任一版可查看变动内容。")),
    editions.length ? h("ul.plain.stack.tight", editions.map(line).reverse()) : hint(none),
  );
}
