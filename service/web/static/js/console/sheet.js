// One paper sheet, typed hand by hand.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { isSame } from "../lib/values.js";
import { albumOf } from "../photos/album.js";
import { sheetPhotos } from "../photos/gallery.js";
import { whereName } from "../tournament/words.js";
import { handsDraft, totalsDraft } from "./drafts.js";
import { sheetGrid } from "./sheet_grid.js";
import { refresh, tournament } from "./state.js";
import { backTo, notOpened } from "./totals.js";

const COMPLETE = t(
  "This record is complete. A referee can correct it. ",
  "本桌记录已完整，如需更正请由裁判裁定。",
);

export function sheetSection(number, tableNumber) {
  const round = tournament.rounds[number - 1];
  const match = round?.tables[tableNumber - 1]?.match;
  if (!match) return notOpened();
  const [hands, totals] = [handsDraft(match), totalsDraft(match)];
  const content = h("div.stack");
  const next =
    !round.night &&
    tableNumber < round.tables.length &&
    h("a.button.small", { href: `#sheet/${number}/${tableNumber + 1}` }, t("Next table", "下一桌"));
  /** @type {any} */
  let saved = null; // what was stored from here, and the version at which that can be undone
  let shown;
  let turn = 0;
  let isSaving = false;

  /** @param {Api.Schema<"PaperBody">} paper */
  async function save(paper) {
    const typed = { hands: hands.read(), totals: totals.read() };
    const sent = (paper.rows ?? []).map((_, at) => (paper.after ?? 0) + at + 1);
    // A row that was changed while the answer was on its way is not as it was saved.
    const isSent = (hand) => isSame(hands.read()?.[hand], typed.hands?.[hand]);
    isSaving = true;
    try {
      const { version } = await api.post(`/matches/${match}/paper`, paper);
      saved = { version, ...typed };
      hands.remove(sent.filter(isSent));
    } finally {
      isSaving = false;
      await update(); // after a refusal too, which may be because the record has moved on
    }
    (next || $("input", content))?.focus();
    await refresh();
  }

  async function undo() {
    // First, since the undo may go through although its answer is lost.
    hands.replace({ ...saved.hands, ...hands.read() });
    if (saved.totals) totals.write(saved.totals);
    await api.post(`/matches/${match}/undo`, { expected_version: saved.version });
    await update();
    $("input", content)?.focus();
    await refresh();
  }

  function draw() {
    const desk = h("a", { href: `/desk/${match}` }, t("Open at the desk", "去裁判台"));
    const hasEveryHand = shown.report.ended && shown.finished_hands >= (round.hands ?? Infinity);
    refill(
      content,
      saved?.version === shown.report.version &&
        notice("good", t("Saved. ", "已保存。"), action(t("Undo", "撤回"), undo, ".small.quiet")),
      (!shown.takes_hands || hasEveryHand) && hint(COMPLETE, desk),
      sheetGrid({ match, start: shown, handsDue: round.hands, save, redraw: draw }),
    );
  }

  /** The grid is drawn from the drafts, so drawing it again loses nothing. */
  async function update() {
    if (tournament.rounds[number - 1]?.tables[tableNumber - 1]?.match !== match) {
      fill(content, notOpened().element); // the opening was taken back
      return;
    }
    const own = (turn += 1);
    const latest = await api.post(`/matches/${match}/paper/preview`, {});
    if (own !== turn || isSaving || isSame(latest, shown)) return;
    const isFirst = !shown;
    shown = latest;
    albumOf(match).follow(latest.report);
    draw();
    if (isFirst) $("input", content)?.focus();
  }

  const element = h(
    "section.card.stack",
    h("div.row", backTo(round), h("h2.grow", whereName(round.tables[tableNumber - 1])), next),
    content,
    sheetPhotos(match),
  );
  return { element, update };
}
