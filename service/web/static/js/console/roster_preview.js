// The players in a sign-up list's preview, and who each is taken for.
import { retyping, tick } from "../imports/cells.js";
import { previewThenStore } from "../imports/preview.js";
import { badge, h } from "../lib/dom.js";
import { select } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, dataTable } from "../lib/parts.js";
import { NAME } from "../tournament/words.js";
import { described, NEW, numbered, SOMEBODY_ELSE, standing } from "./identities.js";
import { AT, change } from "./state.js";

const isUnclear = (player) => !player.skipped && !player.outcome && player.candidates.length > 0;

function identity(player, answers, standingOf) {
  if (player.skipped) return badge(t("Left out", "不加入"));
  if (player.candidates.length === 0) return t("New player", "新选手");
  const same = ({ id, team, tag }) => [
    id,
    described(
      t("The same", "同一人"),
      team,
      numbered(tag),
      standingOf(id) ?? t("played before", "老选手"),
    ),
  ];
  const choices = [...player.candidates.map(same), [NEW, SOMEBODY_ELSE]];
  if (isUnclear(player)) choices.unshift(["", t("Choose…", "请选择…")]);
  const id = `who:${player.id}`;
  return select(null, choices, isUnclear(player) ? "" : (player.player ?? NEW), {
    onchange: ({ target }) => answers.set({ [id]: target.value }),
    "aria-label": t(`Who ${player.name} is`, `${player.name}是谁`),
    "data-id": id,
  });
}

function unclearNotice(unclear, answers) {
  const answerAll = (who) => () =>
    answers.set(
      Object.fromEntries(unclear.map((each) => [`who:${each.id}`, who(each.candidates)])),
    );
  const onlyOne = (candidates) => (candidates.length === 1 ? candidates[0].id : undefined);
  return h(
    "div.notice.warn.stack.tight",
    t(
      "Some names are known under other club numbers. Say who each one is.",
      "有些姓名此前登记的会员号与本表不同，请逐一确认是谁。",
    ),
    unclear.length > 1 &&
      h(
        "div.row",
        action(t("All the same", "都是同一人"), answerAll(onlyOne), ".small"),
        action(
          t("All different", "都不是"),
          answerAll(() => NEW),
          ".small",
        ),
      ),
  );
}

/** `standingOf(id)` says whether a known player is on the list already. */
export function playersView({ players }, answers, standingOf = standing) {
  const ticked = players.filter((player) => !player.skipped);
  const unclear = players.filter(isUnclear);
  const isTwice = ({ name }) => ticked.filter((other) => other.name === name).length > 1;
  const box = ({ id, name, skipped }) =>
    tick(id, !skipped, t(`Enter ${name}`, `加入${name}`), answers, "read");
  const entry = (player) => {
    const { id, name, team, tag, filler, remark, warning } = player;
    const label = t(`The name ${name}`, `姓名：${name}`);
    const about = described(team, numbered(tag), filler && t("Filler", "陪打"), remark);
    return [
      retyping(`name:${id}`, name, label, answers, [`who:${id}`]),
      about && h("span.under.muted", about),
      warning && h("p.notice.warn", warning),
      !player.skipped && isTwice(player) && badge(t("Listed more than once", "姓名重复"), "warn"),
    ];
  };
  return (
    players.length > 0 && [
      unclear.length > 0 && unclearNotice(unclear, answers),
      h("h3", t(`Players ticked: ${ticked.length}`, `已勾选 ${ticked.length} 人`)),
      dataTable(
        t("Players read", "读到的选手"),
        [
          [h("span.unseen", t("Enter", "加入")), box, "slim"],
          [NAME, entry],
          [t("Taken for", "对应到"), (player) => identity(player, answers, standingOf)],
        ],
        players,
      ),
    ]
  );
}

/** Gives the admissions, or nothing if the preview is dismissed. */
export const enterSheet = (file, onProgress) =>
  previewThenStore({
    file,
    onProgress,
    path: `${AT}/roster`,
    words: t("Add", "加入"),
    contents: playersView,
    store: async (form) => (await change("post", "/roster", form)).players,
  });
