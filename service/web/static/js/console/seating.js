// A round that has not opened: drawing its seating, changing it by hand, and opening it.
import { badge, h, icon } from "../lib/dom.js";
import { dialog, showProblem } from "../lib/feedback.js";
import { field, text, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { COMMA, EMPTY_SEAT } from "../lib/words.js";
import { BYE, roundName, tableName, WIND_MARKS } from "../tournament/words.js";
import { printCards, printSeating, shareSeating } from "./round_prints.js";
import { change, entrant, isDirector, nameOf, playerLink, present, tournament } from "./state.js";

const PLANNING = { timeout: 180 };
const METHODS = {
  fixed: t("Fixed plan", "固定排座"),
  swiss: t("Swiss, by the standings", "瑞士制，按成绩排座"),
  cut: t("The best by the standings", "按成绩晋级"),
};

const plan = (seed) => change("post", "/plan", seed ? { seed } : {}, PLANNING);

const planAgain = () =>
  dialog({
    title: t("Draw the seating again", "重新排座"),
    body: [
      h(
        "p",
        t(
          "Rounds not yet opened are seated afresh, and changes made by hand are lost.",
          "尚未开始的轮次将重新排座，手动调整不会保留。",
        ),
      ),
      field(
        t("Seed", "随机种子"),
        text("seed"),
        t(
          "The same seed gives the same seating. Blank draws one.",
          "种子相同则排座相同。留空表示随机。",
        ),
      ),
    ],
    action: t("Draw again", "重新排座"),
    submit: (form) => plan(valuesOf(form).seed.trim()),
  });

async function open(round) {
  const { cards } = await change("post", `/rounds/${round.round}/open`, undefined, PLANNING);
  await printCards(round, cards);
}

const isGone = (id) => entrant(id).withdrawn;
const seatingOf = (round) => ({ tables: round.tables.map((x) => x.players), byes: round.byes });
const goneFromTables = (round) => seatingOf(round).tables.flat().filter(isGone);

/** A withdrawn player's bye lapses. */
const reseat = (round, { tables, byes }) =>
  change("put", `/rounds/${round.round}/seating`, {
    tables,
    byes: byes.filter((id) => !isGone(id)),
  });

function swapped(round, one, other) {
  const swap = (id) => (id === one ? other : id === other ? one : id);
  const { tables, byes } = seatingOf(round);
  return { tables: tables.map((players) => players.map(swap)), byes: byes.map(swap) };
}

/** The seating without a player, who then goes to a table's empty seat or else has a bye. */
function moved(round, id, number) {
  const { tables, byes } = seatingOf(round);
  const without = (players) => players.filter((other) => other !== id);
  return {
    tables: tables.map((players, at) => [...without(players), ...(at + 1 === number ? [id] : [])]),
    byes: [...without(byes), ...(number ? [] : [id])],
  };
}

function qualityWords({ repeat_meetings: repeats, team_meetings: mates }) {
  return t(
    `Over all seated rounds: ${repeats} repeat meetings, ${mates} between team-mates.`,
    `已排的各轮中：重复相遇 ${repeats} 次，同队相遇 ${mates} 次。`,
  );
}

function isDue(round) {
  const before = tournament.rounds[round.round - 2];
  return round.round === tournament.round + 1 && (!before || before.state === "closed");
}

const canPlan = (round) => round.method === "fixed" || isDue(round);

function controls(round) {
  if (round.state === "unplanned") {
    return canPlan(round) && action(t("Draw the seating", "排座"), () => plan(), ".primary");
  }
  const opening = t("Open the round", "开始本轮");
  return [
    action([icon("print"), t("Seating list", "座位表")], () => printSeating(round)),
    shareSeating(round),
    action(t("Draw again", "重新排座"), planAgain, round.stale ? ".primary" : ""),
    round.stale &&
      goneFromTables(round).length === 0 &&
      action(t("Keep this seating", "沿用此座位"), () => reseat(round, seatingOf(round))),
    isDue(round) && !round.stale && action(opening, () => open(round), ".primary"),
  ];
}

function head(round) {
  const isPlanned = round.state === "planned";
  const gone = goneFromTables(round).map(nameOf).join(COMMA);
  const waiting = canPlan(round)
    ? t("The seating has not been drawn yet.", "尚未排座。")
    : t("It is seated once the round before it has closed.", "上一轮结束后才能排座。");
  return h(
    "section.card.stack.tight",
    h(
      "div.row.spread",
      h(
        "div.row",
        h("h2", roundName(round)),
        badge(METHODS[round.method]),
        round.by_hand && badge(t("Changed by hand", "已手动调整"), "warn"),
      ),
      isDirector && h("div.row", controls(round)),
    ),
    !isPlanned && h("p.muted", waiting),
    round.stale &&
      notice(
        "warn",
        t(
          "The roster or the standings have changed since this was drawn.",
          "排座之后，名单或成绩有了变动。",
        ),
        gone &&
          t(
            ` Out of the tournament but still at a table: ${gone}. Swap in somebody else, or draw again.`,
            `${gone}已退赛或被取消资格，但仍有座位，请换上其他选手，或重新排座。`,
          ),
      ),
    isPlanned &&
      isDirector &&
      hint(
        t("To swap two players, choose one and then the other. ", "先后点选两名选手即可互换座位。"),
        tournament.quality && qualityWords(tournament.quality),
        round.seed && [t(" Seed ", "种子 "), h("code", round.seed)],
      ),
  );
}

/** Gives a function that draws a round. It remembers which player is picked for a swap. */
export function seatingPlan(redraw) {
  /** @type {any} */
  let picked = null;

  async function pick(round, id) {
    const first = picked;
    picked = first ? null : id;
    if (first && first !== id) await reseat(round, swapped(round, first, id)).finally(redraw);
    else redraw();
  }

  function seat(round, id) {
    if (!isDirector) return playerLink(id);
    const look = isGone(id) ? ".seat.gone" : ".seat";
    const words = [nameOf(id), entrant(id).team && h("span.hint", entrant(id).team)];
    const state = { "aria-pressed": picked === id, "aria-label": nameOf(id) };
    // Not `action`, whose disabled button would lose the keyboard when the list is drawn again.
    const onclick = () => pick(round, id).catch(showProblem);
    return h(`button${look}`, { type: "button", onclick, ...state }, words);
  }

  const move = (round, number) => () => {
    const seating = moved(round, picked, number);
    picked = null;
    return reseat(round, seating).finally(redraw);
  };

  /** Real tiles can be played by three, so a table of four can spare one. */
  function changesOfSize(round, { table, players }) {
    const from = round.tables.find((each) => each.players.includes(picked));
    const canMove = picked && round.dealing === "table" && from?.players.length !== 3;
    if (players.length === 3) {
      const take = canMove && action(t("Seat here", "坐到这里"), move(round, table), ".small");
      return h("div.sitter", h("span.wind", WIND_MARKS[3]), take || h("span.muted", EMPTY_SEAT));
    }
    const words = t("Give a bye, and leave three", "改为轮空，本桌三人");
    return (
      canMove && !round.cut && from?.table === table && action(words, move(round), ".small.quiet")
    );
  }

  function tableOfByes(round) {
    const { tables, byes } = seatingOf(round);
    const seatThem = () => reseat(round, { tables: [...tables, byes], byes: [] });
    const canPlay = isDirector && round.dealing === "table" && [3, 4].includes(byes.length);
    return (
      canPlay && h("div", action(t("Seat them at a table", "让他们组成一桌"), seatThem, ".small"))
    );
  }

  function bench(round, title, ids, moveWords, meaning) {
    const moveIt = () => {
      const byes = round.byes.includes(picked)
        ? round.byes.filter((id) => id !== picked)
        : [...round.byes, picked];
      picked = null;
      return reseat(round, { ...seatingOf(round), byes });
    };
    return (
      ids.length > 0 &&
      h(
        "section.card.stack.tight",
        h("h3", title),
        meaning,
        h(
          "div.row",
          ids.map((id) => seat(round, id)),
          moveWords && ids.includes(picked) && action(moveWords, moveIt, ".small.quiet"),
        ),
      )
    );
  }

  return (round) => {
    if (round.state === "unplanned") return head(round);
    const listed = new Set([...round.tables.flatMap((table) => table.players), ...round.byes]);
    const others = present()
      .map(({ id }) => id)
      .filter((id) => !listed.has(id));
    const table = ({ table, players }) =>
      h(
        "section.card.table",
        { "aria-label": tableName(table) },
        h("h3", tableName(table)),
        players.map((id, at) => h("div.sitter", h("span.wind", WIND_MARKS[at]), seat(round, id))),
        changesOfSize(round, { table, players }),
      );
    return [
      head(round),
      h("div.tables", round.tables.map(table)),
      bench(round, BYE, round.byes, t("Mark absent", "改为缺席"), tableOfByes(round)),
      isDirector &&
        (round.cut
          ? bench(round, t("Out at the cut", "未晋级"), others)
          : bench(
              round,
              t("Not seated", "未入座"),
              others,
              t("Give a bye", "改为轮空"),
              hint(
                t("Whoever stays here scores nothing in this round.", "留在这里的选手本轮不得分。"),
              ),
            )),
    ];
  };
}
