// Review hints at one step.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { tile } from "../lib/tiles.js";
import { label } from "./source.js";

/** With the other hands hidden, nothing that rests on them is kept. */
export function hintAt({ hints, state, settings }) {
  const hint = hints && hints.get(label(state));
  if (!hint || !settings.hide) return hint || null;
  const isOwn = (seat) => seat === settings.seat;
  return {
    outlooks: hint.outlooks.map((outlook, seat) => (isOwn(seat) ? outlook : null)),
    best_discards: isOwn(state.last_mover) ? hint.best_discards : [],
    liability_risks: hint.liability_risks.map((risk) => ({ ...risk, now: risk.now && isOwn(risk.claimer) })),
  };
}

function distances({ to_win: toWin, to_baotou: toBaotou }) {
  if (toBaotou === 0) return t("Baotou: any draw wins", "爆头：摸任何牌都胡");
  const win = toWin === 1 ? t("Waiting", "听牌") : t(`${toWin} from a win`, `差 ${toWin} 张胡牌`);
  return `${win} · ${t(`${toBaotou} from baotou`, `差 ${toBaotou} 张爆头`)}`;
}

export function hintPanel(hint, { hints, state, settings }) {
  const heading = h("h2", t("Hints", "复盘提示"));
  const note = (words) => [heading, h("p.muted.small", words)];
  if (!hints) return note(t("Hints come once the hand has ended.", "本局结束后才提供复盘提示。"));
  if (!hint?.outlooks.some(Boolean) && !hint?.liability_risks.length) {
    return note(t("Hints show during play, for each hand whose tiles are known.", "行牌过程中，手牌已知的各家会显示提示。"));
  }
  const { players, wildcard } = state;
  const wait = ({ tile: name, unseen }) => h("span.wait", tile(name, { wildcard, class: unseen ? "" : "dimmed" }), unseen);
  const line = (seat, outlook) =>
    outlook && h("li",
      h("div.small", h("b", players[seat]), " ", distances(outlook)),
      seat === state.last_mover && hint.best_discards.length > 0 &&
        h("div.waits", t("Best discard", "推荐打出"), hint.best_discards.map((discard) => tile(discard.tile, { wildcard }))),
      outlook.to_baotou > 0 && h("div.waits", outlook.waits.map(wait), h("span.muted", t(`${outlook.chances} unseen`, `共 ${outlook.chances} 张未见`))));
  const warning = ({ claimer, feeder, now }) =>
    h("p.notice", { class: now ? "bad" : "warn" }, now
      ? t(`If ${players[claimer]} claims this discard of ${players[feeder]}'s, it is the third: liability.`, `${players[claimer]}若吃碰${players[feeder]}这张牌，就是第三摊，构成承包。`)
      : t(`One more claim by ${players[claimer]} from ${players[feeder]} brings liability.`, `${players[claimer]}再吃碰${players[feeder]}一摊就构成承包。`));
  const seats = [0, 1, 2, 3].map((side) => (settings.seat + side) % 4);
  return [heading, h("ul.plain.matters", seats.map((seat) => line(seat, hint.outlooks[seat]))), hint.liability_risks.map(warning)];
}
