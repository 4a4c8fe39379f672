// Everything that is chosen for a tournament, when it is created and later.
import { h } from "../lib/dom.js";
import { busy } from "../lib/feedback.js";
import {
  check,
  exact,
  EXACT_PATTERN,
  field,
  LIST_PATTERN,
  number,
  numberList,
  numberOrNull,
  select,
  text,
  valuesOf,
} from "../lib/forms.js";
import { t } from "../lib/page.js";
import { card, hint } from "../lib/parts.js";
import { rulesForm } from "./rules_form.js";
import { tieBreaks } from "./tie_breaks.js";

const PLACES = t(["First", "Second", "Third", "Fourth"], ["第一名", "第二名", "第三名", "第四名"]);
const SEATINGS = [
  ["fixed", t("Fixed plan", "固定排座")],
  ["swiss", t("Swiss", "瑞士制")],
];
const NUMBERS = ["base", "rounds", "hands", "minutes", "time_limit", "bye_score", "team_best"];

export const baseField = (base) =>
  field(
    t("Base", "底分"),
    number("base", base, { required: true, max: 1e6 }),
    t(
      "What a plain win costs each loser, before any factor.",
      "平胡时每家应付的分数（未乘倍数）。",
    ),
  );

export const dealingFields = (dealing, limit) => [
  field(
    t("Tiles", "用牌方式"),
    select(
      "dealing",
      [
        ["table", t("Real tiles", "实体牌桌")],
        ["service", t("Dealt to phones", "系统发牌")],
      ],
      dealing,
    ),
  ),
  field(
    t("Seconds for a move", "每步限时（秒）"),
    number("time_limit", limit, { max: 86400 }),
    t("Only where Caishen deals. Blank for no limit.", "仅用于系统发牌。留空表示不限。"),
  ),
];

const schedule = (setup) =>
  card(
    t("Schedule", "赛制"),
    field(t("Tournament name", "赛事名称"), text("name", setup.name, { required: true })),
    h(
      "div.grid.fields",
      field(
        t("Day of play", "比赛日期"),
        h("input", { name: "date", type: "date", value: setup.date }),
        t(
          "Blank for the day on which each round is opened. Opened rounds keep their day.",
          "留空则以每轮开始的当天为准。已开始的轮次不随之改变。",
        ),
      ),
      field(
        t("Rounds", "轮数"),
        number("rounds", setup.rounds, { required: true, max: 30 }),
        t("Played by everyone, before any cut.", "所有选手都参加的轮数，不含决赛。"),
      ),
      field(
        t("Hands a match", "每场局数"),
        number("hands", setup.hands, { max: 200 }),
        t("Blank to play until the bell.", "留空表示打到时间结束。"),
      ),
      field(
        t("Minutes a match", "每场时间（分钟）"),
        number("minutes", setup.minutes, { max: 1440 }),
        t(
          "At the bell the hand in play is finished. Blank for no clock.",
          "时间到后打完当前一局。留空表示不计时。",
        ),
      ),
      field(
        t("Seating", "排座方式"),
        select("seating", SEATINGS, setup.seating),
        t(
          "Fixed avoids repeat meetings. Swiss seats players of like standing together.",
          "固定排座尽量避免重复相遇；瑞士制让成绩相近的选手同桌。",
        ),
      ),
      field(
        t("Cuts", "晋级人数"),
        text("cuts", setup.cuts.join(", "), { pattern: LIST_PATTERN }),
        t(
          "One more round for each: 4 is a final, and 8, 4 adds a semi-final.",
          "每个数字加赛一轮：填 4 为决赛，填 8, 4 为半决赛加决赛。",
        ),
      ),
      check(
        t("Carry points past a cut", "晋级后带入此前成绩"),
        { name: "carry_over", checked: setup.carry_over },
        t("Otherwise those who make it start level.", "不勾选则晋级选手从零开始。"),
      ),
      check(
        t("Tables of three instead of byes", "安排三人桌，不设轮空"),
        { name: "tables_of_three", checked: setup.tables_of_three },
        t(
          "When the count is no multiple of four. The three take the first three places' points.",
          "人数不是 4 的倍数时适用。三人按前三名计名次分。",
        ),
      ),
      dealingFields(setup.dealing, setup.time_limit),
    ),
  );

const exactInput = (name, value, required = true) =>
  text(name, value, { pattern: EXACT_PATTERN, required });

export const placesField = (setup) =>
  h(
    "fieldset.stack.tight",
    h("legend", t("Ranking points by place", "各名次的名次分")),
    h(
      "div.places",
      PLACES.map((place, at) => field(place, exactInput(`place${at}`, setup.ranking_points[at]))),
    ),
    hint(
      t(
        "Players who tie share them. 2.5 and 7/3 are counted exactly.",
        "同分者平分名次分。可填 2.5 或 7/3，均按精确值计算。",
      ),
    ),
  );

export const rankingPoints = (values) => PLACES.map((_, at) => exact(values[`place${at}`]));

const ranking = (setup, criteria) =>
  card(
    t("Ranking", "排名办法"),
    placesField(setup),
    h("fieldset", h("legend", t("Rank by, in this order", "依次比较")), criteria),
    h(
      "details",
      h("summary", t("Byes, forfeits and teams", "轮空、弃权与团体")),
      h(
        "div.grid.fields",
        field(
          t("Points for a bye", "轮空的名次分"),
          exactInput("bye_points", setup.bye_points, false),
          t("Blank for the mean of the four places.", "留空表示取四个名次分的平均值。"),
        ),
        field(
          t("Score for a bye", "轮空的得分"),
          number("bye_score", setup.bye_score, { min: null, required: true }),
        ),
        field(
          t("Points for a forfeit", "弃权的名次分"),
          exactInput("forfeit_points", setup.forfeit_points),
        ),
        field(
          t("Players who count for a team", "每队计分人数"),
          number("team_best", setup.team_best),
          t("Its best so many. Blank for all.", "取队内成绩最好的几人。留空表示全部计入。"),
        ),
        check(t("Keep team-mates apart", "同队选手尽量不同桌"), {
          name: "separate_teams",
          checked: setup.separate_teams,
        }),
        check(t("Carry warnings into later rounds", "警告带入之后各轮"), {
          name: "carry_warnings",
          checked: setup.carry_warnings,
        }),
      ),
    ),
  );

function fieldsOf(form) {
  const values = valuesOf(form);
  return {
    name: values.name,
    ...Object.fromEntries(NUMBERS.map((name) => [name, numberOrNull(values[name])])),
    date: values.date || null,
    seating: values.seating,
    dealing: values.dealing,
    cuts: numberList(values.cuts),
    carry_over: "carry_over" in values,
    tables_of_three: "tables_of_three" in values,
    separate_teams: "separate_teams" in values,
    carry_warnings: "carry_warnings" in values,
    ranking_points: rankingPoints(values),
    bye_points: exact(values.bye_points),
    forfeit_points: exact(values.forfeit_points),
  };
}

/** `save(setup, form)` sends what `read()` gives. `extra` stands beside the button. */
export function setupForm(setup, words, save, extra) {
  const [rules, criteria] = [rulesForm(setup.rules), tieBreaks(setup.ranked_by)];
  const button = h("button.primary", words);
  /** @returns {Api.Schema<"NewTournamentBody">} */
  const read = () => ({ ...fieldsOf(form), rules: rules.read(), ranked_by: criteria.read() });
  const onsubmit = (event) => {
    event.preventDefault();
    busy(button, () => save(read(), form));
  };
  const form = h(
    "form.stack",
    { onsubmit },
    schedule(setup),
    card(t("Rules", "规则"), h("div.grid.fields", baseField(setup.base)), rules.element),
    ranking(setup, criteria.element),
    h("div.row.end.pinned", extra, button),
  );
  // The browser cannot point at a wrong field that is folded away.
  const unfold = ({ target }) => target.closest("details")?.setAttribute("open", "");
  form.addEventListener("invalid", unfold, true);
  return { form, read };
}
