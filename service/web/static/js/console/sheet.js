// One paper sheet, typed hand by hand.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { tableName } from "../tournament/words.js";
import { sheetGrid } from "./sheet_grid.js";
import { refresh, tournament } from "./state.js";
import { backTo, notOpened } from "./totals.js";

export function sheetSection(number, tableNumber) {
  const round = tournament.rounds[number - 1];
  const match = round?.tables[tableNumber - 1]?.match;
  if (!match) return notOpened();
  const path = `/matches/${match}/paper`;
  const content = h("div.stack");
  const next =
    tableNumber < round.tables.length &&
    h("a.button.small", { href: `#sheet/${number}/${tableNumber + 1}` }, t("Next table", "下一桌"));

  async function undo({ version }) {
    await api.post(`/matches/${match}/undo`, { expected_version: version });
    await load();
  }

  async function load(saved) {
    const start = await api.post(`${path}/preview`, {});
    const desk = h("a", { href: `/desk/${match}` }, t("Open at the desk", "去裁判台"));
    fill(
      content,
      saved &&
        notice(
          "good",
          t("Saved. ", "已保存。"),
          action(t("Undo", "撤回"), () => undo(saved), ".small.quiet"),
        ),
      !start.takes_hands &&
        hint(
          t(
            "This record is complete. A referee can correct it. ",
            "本桌记录已完整，如需更正请由裁判裁定。",
          ),
          desk,
        ),
      sheetGrid(path, start, load),
    );
    (saved ? next || null : content.querySelector("input"))?.focus();
    await refresh();
  }

  const element = h(
    "section.card.stack",
    h("div.row", backTo(round), h("h2.grow", tableName(tableNumber)), next),
    content,
  );
  load().catch(showProblem);
  return { element };
}
