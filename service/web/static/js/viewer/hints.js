// Review hints at one step.
import { $, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { redraw, redrawEach } from "../lib/redraw.js";
import { tile } from "../lib/tiles.js";
import { stepLabel } from "../table/match.js";

/** With the other hands hidden, nothing that rests on them is kept. */
export function hintAt({ hints, state, settings }) {
  const hint = hints && hints.get(stepLabel(state));
  if (!hint || !settings.hide) return hint || null;
  const isOwn = (seat) => seat === settings.seat;
  return {
    outlooks: hint.outlooks.map((outlook, seat) => (isOwn(seat) ? outlook : null)),
    best_discards: isOwn(state.last_mover) ? hint.best_discards : [],
    liability_risks: hint.liability_risks.map((risk) => ({
      ...risk,
      now: risk.now && isOwn(risk.claimer),
    })),
  };
}

function distances({ to_win: toWin, to_baotou: toBaotou }) {
  if (toWin === 0) return t("Has a winning hand, and may declare it", "已经成胡，可以胡牌");
  if (toBaotou === 0) return t("Baotou: any draw wins", "爆头：摸任何牌都胡");
  const win = toWin === 1 ? t("Waiting", "听牌") : t(`${toWin} from a win`, `差 ${toWin} 张胡牌`);
  return `${win} · ${t(`${toBaotou} from baotou`, `差 ${toBaotou} 张爆头`)}`;
}

function warning({ claimer, feeder, now }) {
  const words = now
    ? t(
        `If ${claimer} claims this discard of ${feeder}'s, it is the third: liability.`,
        `${claimer}若吃碰${feeder}这张牌，就是第三摊，构成承包。`,
      )
    : t(
        `One more claim by ${claimer} from ${feeder} brings liability.`,
        `${claimer}再吃碰${feeder}一摊就构成承包。`,
      );
  return h("p.notice", { class: now ? "bad" : "warn" }, words);
}

function waitOrSum({ tile: name, unseen, wildcard }) {
  if (!name) return h("span.muted", t(`${unseen} unseen`, `共 ${unseen} 张未见`));
  return h("span.wait", tile(name, { wildcard, class: unseen ? "" : "dimmed" }), unseen);
}

const [note, warnings] = [h("p.muted.small"), h("div.stack.tight")];
const lines = [0, 1, 2, 3].map(() => {
  const parts = { heading: h("div.small"), best: h("div.waits"), waits: h("div.waits") };
  return { ...parts, root: h("li", Object.values(parts)) };
});
$("#advice").append(
  note,
  h(
    "ul.plain.matters",
    lines.map(({ root }) => root),
  ),
  warnings,
);

export function drawHints(hint, { hints, state, settings }) {
  $("#advice").hidden = !state.hand || !settings.hints;
  if ($("#advice").hidden) return;
  const { players, wildcard } = state;
  const excuse = hints
    ? !hint?.outlooks.some(Boolean) &&
      t(
        "Hints show during play, for each hand whose tiles are known.",
        "行牌过程中，手牌已知的各家会显示提示。",
      )
    : t("Hints come once the hand has ended.", "本局结束后才提供复盘提示。");
  redraw(note, [excuse], () => excuse);
  lines.forEach(({ root, heading, best, waits }, side) => {
    const seat = (settings.seat + side) % 4;
    const outlook = hint?.outlooks[seat];
    root.hidden = !outlook;
    if (!outlook) return;
    const discards =
      seat === state.last_mover ? hint.best_discards.map((discard) => discard.tile) : [];
    const isShort = outlook.to_win > 0 && outlook.to_baotou > 0;
    const chances = isShort ? [...outlook.waits, { unseen: outlook.chances }] : [];
    redraw(heading, [players[seat], distances(outlook)], () => [
      h("b", players[seat]),
      " ",
      distances(outlook),
    ]);
    redraw(
      best,
      [discards.join(), wildcard],
      () =>
        discards.length > 0 && [
          t("Best discard", "推荐打出"),
          discards.map((name) => tile(name, { wildcard })),
        ],
    );
    redrawEach(
      waits,
      chances.map((chance) => ({ ...chance, wildcard })),
      waitOrSum,
    );
  });
  const risks = (hint?.liability_risks ?? []).map(({ claimer, feeder, now }) => ({
    claimer: players[claimer],
    feeder: players[feeder],
    now,
  }));
  redrawEach(warnings, risks, warning);
}
