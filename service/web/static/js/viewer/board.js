// The table at one step.
import { $, badge, h, points, svg } from "../lib/dom.js";
import { outcomeWords } from "../lib/explanation.js";
import { page, t } from "../lib/page.js";
import { redraw, redrawEach } from "../lib/redraw.js";
import { tile } from "../lib/tiles.js";
import { DEAD_HAND, EMPTY_SEAT, handName, WARNINGS } from "../lib/words.js";

const SIDES = ["near", "right", "far", "left"];
const MELDS = {
  chi: t("chi", "吃"),
  pung: t("pung", "碰"),
  exposed: t("exposed kong", "点杠"),
  added: t("added kong", "加杠"),
  concealed: t("concealed kong", "暗杠"),
};
const LINKS = { kong: t("kong", "杠"), float: t("float", "飘") };
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const board = $("#board");
const centre = h("div.centre");
const seats = SIDES.map((side) => {
  const parts = {
    plate: h("div.plate"),
    held: h("span.held"),
    melds: h("span.melds"),
    river: h("div.river", { role: "group", "aria-label": t("Discards", "牌河") }),
  };
  const hand = h(
    "div.hand",
    { role: "group", "aria-label": t("Hand", "手牌") },
    parts.held,
    parts.melds,
  );
  return {
    ...parts,
    hand,
    root: h("section.seat", { class: side }, parts.plate, hand, parts.river),
  };
});
board.append(centre, ...[1, 2, 3, 0].map((side) => seats[side].root));

const die = (face) =>
  svg(
    "svg.die",
    {
      viewBox: "0 0 24 24",
      role: "img",
      "aria-label": t(`die: ${face}`, `骰子 ${face} 点`),
      class: face === 1 || face === 4 ? "red" : "",
    },
    PIPS[face - 1].map((at) =>
      svg("circle", {
        cx: 6 + 6 * (at % 3),
        cy: 6 + 6 * Math.floor(at / 3),
        r: face === 1 ? 4 : 2.4,
      }),
    ),
  );

function heldTiles(state, seat, { best, playable, chosen }) {
  const known = [...(state.hands[seat] ?? [])].sort(
    (a, b) => Number(b === state.wildcard) - Number(a === state.wildcard),
  );
  const names = [...known, ...Array(state.concealed[seat] - known.length).fill(null)];
  const hasDrawn =
    seat === state.last_mover &&
    (state.phase === "drew" || state.drawn !== null) &&
    names.includes(state.drawn);
  if (hasDrawn) names.push(...names.splice(names.lastIndexOf(state.drawn), 1));
  return names.map((name, at) => {
    const isDrawn = hasDrawn && at === names.length - 1;
    const isBest = seat === state.last_mover && best.includes(name);
    const isOwn = seat === page.seat && playable.length > 0;
    const isPlayable = isOwn && playable.includes(name);
    return {
      name,
      wildcard: state.wildcard,
      class: [
        isDrawn && "drawn",
        isBest && "best",
        isOwn && !isPlayable && "dimmed",
        isPlayable && chosen?.at === at && "chosen",
      ]
        .filter(Boolean)
        .join(" "),
      note: [isDrawn && t("just drawn", "刚摸到"), isBest && t("best discard", "推荐打出")]
        .filter(Boolean)
        .join(" "),
      at: isPlayable ? at : null,
    };
  });
}

/** The claimed tile lies on its side, towards the seat that it came from. */
function meld({ kind, tiles, feeder, seat, from }) {
  const shown = tiles.map((name, at) => tile(kind === "concealed" && at % 3 === 0 ? null : name));
  if (feeder !== null) {
    const turned = h("span.turned", shown.shift());
    shown.splice({ 3: 0, 2: 1, 1: shown.length }[(feeder - seat + 4) % 4], 0, turned);
  }
  const words =
    feeder === null
      ? MELDS[kind]
      : t(`${MELDS[kind]} from ${from}`, `${MELDS[kind]}（${from}打出）`);
  return h("span.meld", { role: "group", "aria-label": words }, shown);
}

function riverTiles(state, seat) {
  return state.discards[seat].map(({ tile: name, floated, claimed_by: claimer }, at, all) => {
    const isLatest =
      state.phase === "discarded" && seat === state.last_mover && at === all.length - 1;
    const taken =
      claimer !== null &&
      t(`claimed by ${state.players[claimer]}`, `被${state.players[claimer]}拿走`);
    return {
      name,
      wildcard: state.wildcard,
      class: `${isLatest ? "marked" : ""} ${taken ? "dimmed" : ""}`,
      note: taken || (floated && t("floated", "财飘")),
    };
  });
}

function marks(state, seat, risks) {
  const chain = state.chains[seat].map((link) => LINKS[link]).join(t(", ", ""));
  const claims = state.claims[seat].map((count, feeder) => {
    const [name, risk] = [
      state.players[feeder],
      risks.find((one) => one.claimer === seat && one.feeder === feeder),
    ];
    return (
      count > 0 && [
        // The name comes last, since a phone cuts a long badge short.
        (risk ? "! " : "") + t(`${count} from ${name}`, `${count} 摊来自${name}`),
        risk && (risk.now ? "bad" : "warn"),
      ]
    );
  });
  return [
    seat === state.dealer && [
      state.streak > 1
        ? t(`Dealer, streak ${state.streak}`, `${state.streak} 连庄`)
        : t("Dealer", "庄"),
      "dealer",
    ],
    seat === state.empty_seat && [EMPTY_SEAT],
    state.dead.includes(seat) && [DEAD_HAND, "bad"],
    state.warnings[seat] && [WARNINGS[state.warnings[seat]], "warn"],
    seat === state.circle && [t("Circle", "抓打圈"), "warn"],
    chain && [t(`Chain: ${chain}`, chain), "warn"],
    ...claims,
  ].filter(Boolean);
}

function drawCentre(state, hands, result, hasPlay) {
  const { dice, wildcard, wall } = state;
  redraw(
    centre,
    [JSON.stringify([state.hand, hands, dice, wildcard, wall, result, hasPlay])],
    () => [
      h(
        "div.which",
        hands
          ? t(`Hand ${state.hand} of ${hands}`, `第 ${state.hand} / ${hands} 局`)
          : handName(state.hand),
      ),
      hasPlay &&
        h(
          "div.facts",
          h("span", t("Wall ", "余牌 "), h("b", wall)),
          dice && h("span", dice.map(die)),
          wildcard && h("span", t("Wild", "财神"), tile(wildcard, { wildcard })),
        ),
      result &&
        h(
          "div.outcome",
          outcomeWords(result, state.players),
          result.multiplier > 0 && ` ×${result.multiplier}`,
        ),
    ],
  );
}

function beforeFirstHand({ hands, isLive }) {
  if (hands > 0) return t("Before the first hand", "第一局开始之前");
  return isLive
    ? t("Waiting for the first hand", "等待第一局开始")
    : t("No hands were recorded", "没有逐局记录");
}

/** `offer` is the tiles that the viewer's own seat may discard, and what a tap on one does. */
export function drawBoard(cursor, hint, offer) {
  const { state, loaded, settings, source } = cursor;
  board.classList.toggle("unplayed", !state.hand);
  if (!state.hand) {
    const words = beforeFirstHand(source);
    return redraw(centre, [words], () => h("div.which", words));
  }
  const hasPlay = !["result", "score"].includes(loaded.explanation.result.evidence);
  const result = hasPlay || source.isInPlay(loaded.hand) ? state.result : loaded.explanation.result;
  const best = hint?.best_discards.map((discard) => discard.tile) ?? [];
  board.classList.toggle("summary", !hasPlay);
  $("main").classList.toggle(
    "playing",
    page.isDealtHere && source.isInPlay(loaded.hand) && settings.seat === page.seat,
  );
  drawCentre(state, source.report.ended && source.hands, result, hasPlay);
  seats.forEach(({ root, plate, hand, held, melds, river }, side) => {
    const seat = (settings.seat + side) % 4;
    const [name, score, gain, badges] = [
      state.players[seat],
      state.scores[seat],
      result?.official[seat],
      marks(state, seat, hint?.liability_risks ?? []),
    ];
    root.setAttribute("aria-label", name || EMPTY_SEAT);
    root.classList.toggle("moving", seat === (result ? result.winner : state.last_mover));
    redraw(plate, [JSON.stringify([name, score, gain, badges])], () => [
      h("span.who", h("b", name), points(score)),
      Boolean(gain) && h("span.badge.paid", points(gain)),
      badges.map(([words, tone]) => badge(words, tone)),
    ]);
    const concealed =
      hasPlay || state.hands[seat] ? heldTiles(state, seat, { best, ...offer }) : [];
    hand.classList.toggle("bare", concealed.length + state.melds[seat].length === 0);
    held.classList.toggle("shown", Boolean(state.hands[seat]));
    redrawEach(held, concealed, ({ name, at, ...options }) =>
      tile(name, at === null ? options : { ...options, onclick: () => offer.choose(name, at) }),
    );
    redrawEach(
      melds,
      state.melds[seat].map((one) => ({ ...one, seat, from: state.players[one.feeder] })),
      meld,
    );
    redrawEach(river, riverTiles(state, seat), ({ name, ...options }) => tile(name, options));
  });
}
