// Penalties and forfeits: giving them, and taking them back.
import { api, Problem } from "../lib/api.js";
import { fill, h, points } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import {
  check,
  exact,
  EXACT_PATTERN,
  field,
  number,
  reasonField,
  select,
  text,
  valuesOf,
} from "../lib/forms.js";
import { t, when } from "../lib/page.js";
import { action, dataTable, hint } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { authorName, FURTHER_OFFENCE } from "../lib/words.js";
import { NAME, POINTS, rounded, roundName, SCORE, UNPLACED } from "../tournament/words.js";
import { ADJUSTMENTS } from "./reconciliation.js";
import { AT, change, nameOf, playerChoices, tournament } from "./state.js";

const KINDS = { ...ADJUSTMENTS, ...UNPLACED };
const ROUND = t("Round", "轮次");
const isNight = () => tournament.rounds[0].night;

function whoAndWhen(players, round) {
  const rounds = tournament.rounds.slice(0, tournament.round).map((x) => [x.round, roundName(x)]);
  const choices = [["", t("Choose…", "请选择…")], ...playerChoices(players)];
  return h(
    "div.pair",
    field(t("Player", "选手"), select("player", choices, "", { required: true })),
    isNight()
      ? h("input", { type: "hidden", name: "round", value: round })
      : rounds.length > 0 && field(ROUND, select("round", rounds, round)),
  );
}

const furtherOffence = ({ by, at }) =>
  check(
    FURTHER_OFFENCE,
    { name: "again" },
    t(
      `The first penalty: ${authorName(by)}, ${when(at)}.`,
      `前一次处罚：${authorName(by)}，${when(at)}。`,
    ),
  );

export function givePenalty(players, round) {
  const repeat = h("div");
  return dialog({
    title: t("Give a penalty", "给予处罚"),
    body: [
      whoAndWhen(players, round),
      h(
        "div.pair",
        field(t("Score to take away", "扣除得分"), number("score", null, { min: 0 })),
        field(
          t("Ranking points to take away", "扣除名次分"),
          text("points", null, { pattern: EXACT_PATTERN }),
        ),
      ),
      reasonField(),
      hint(
        t(
          "It changes no table's places. For a foul in a hand, use the referee's desk.",
          "这类处罚不改变桌上的名次。对局中的犯规请在裁判台处理。",
        ),
      ),
      repeat,
    ],
    action: t("Give the penalty", "确认处罚"),
    danger: true,
    submit: async (form) => {
      const values = valuesOf(form);
      const { player, reason } = values;
      const given = { player, reason, round: values.round ? Number(values.round) : undefined };
      const lost = { score: Number(values.score), points: exact(values.points) ?? 0 };
      try {
        return await change("post", "/penalties", { ...given, ...lost, again: !!values.again });
      } catch (problem) {
        if (problem instanceof Problem && problem.code === "already_settled") {
          fill(repeat, furtherOffence(/** @type {any} */ (problem).penalty));
        }
        throw problem;
      }
    },
  });
}

export const giveForfeit = (players, round) =>
  dialog({
    title: t("Record a forfeit", "登记弃权"),
    body: [
      whoAndWhen(players, round),
      field(
        t("Seat empty from hand", "座位从第几局起空出"),
        number("hand", null),
        t(
          "Blank for the hand in play, or the next. Give it for a table that keeps a paper sheet.",
          "留空表示正在打的一局或下一局。用纸质记分表的牌桌请填写。",
        ),
      ),
      reasonField(),
      hint(
        t(
          "The other three play on, unless a substitute takes the seat. The player keeps their score so far, gets the points for a forfeit, and stays in the tournament. A second forfeit at the table voids its match.",
          "其余三人继续对局，也可安排替补。该选手保留此前得分，本轮按弃权计名次分，之后的轮次照常参加。同桌再有人弃权，本场即作废。",
        ),
      ),
    ],
    action: t("Record the forfeit", "确认弃权"),
    danger: true,
    submit: async (form) => {
      const { player, reason, round: chosen, hand } = valuesOf(form);
      const from = { round: Number(chosen), hand: hand ? Number(hand) : undefined };
      const { step } = await change("post", "/forfeits", { player, reason, ...from });
      if (step === null)
        toast(t("That forfeit was already recorded.", "这次弃权此前已经登记过了。"));
    },
  });

const takeBack = ({ step, player, kind }) =>
  dialog({
    title: `${t("Take back", "撤销")} · ${KINDS[kind]} · ${nameOf(player)}`,
    about: step,
    body: reasonField(),
    action: t("Take back", "撤销"),
    submit: (form) => change("post", "/revocations", { step, reason: valuesOf(form).reason }),
  });

const remedy = (row) =>
  row.step
    ? action(t("Take back", "撤销"), () => takeBack(row), ".small.quiet")
    : h("a.button.small.quiet", { href: `/desk/${row.match}` }, t("Desk", "裁判台"));

export function penaltiesSection() {
  const element = h("section.card.stack");
  const title = t("Penalties and forfeits", "处罚与弃权");

  async function update() {
    const { reconciliation } = await api.get(`${AT}/standings`);
    const forfeits = tournament.rounds.flatMap(({ round, forfeits }) =>
      forfeits.map((forfeit) => ({ ...forfeit, round, kind: "forfeit" })),
    );
    const rows = [...reconciliation.adjustments.filter(({ kind }) => kind !== "bye"), ...forfeits];
    const give = (how) => () => how(tournament.players, tournament.round);
    const why = (row) => [KINDS[row.kind], row.reason].filter(Boolean).join(" · ");
    refill(
      element,
      h(
        "div.row.spread",
        h("h2", title),
        h(
          "div.row",
          h("a.button", { href: `${AT}/penalty-log` }, t("Penalty log", "处罚记录")),
          tournament.round > 0 &&
            !isNight() &&
            action(t("Record a forfeit", "登记弃权"), give(giveForfeit)),
          action(t("Give a penalty", "给予处罚"), give(givePenalty), ".primary"),
        ),
      ),
      rows.length === 0
        ? h("p.empty", t("There are none.", "没有处罚或弃权。"))
        : dataTable(
            title,
            [
              !isNight() && [ROUND, (row) => row.round || "–", "slim wide-only"],
              [NAME, (row) => [nameOf(row.player), h("span.under.muted", why(row))], "name"],
              rows.some((row) => row.points) && [
                POINTS,
                (row) => rounded(row.points ?? 0),
                "number",
              ],
              [SCORE, (row) => (row.score ? points(row.score) : null), "number"],
              [h("span.unseen", t("Actions", "操作")), remedy, "controls"],
            ],
            rows.sort((one, other) => one.round - other.round),
          ),
    );
  }
  return { element, update };
}
