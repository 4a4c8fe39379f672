// The fields of a season's terms, for a new season and for a change.
import { tieBreaks } from "../console/tie_breaks.js";
import { h } from "../lib/dom.js";
import { check, exact, EXACT_PATTERN, field, number, numberOrNull } from "../lib/forms.js";
import { text, valuesOf } from "../lib/forms.js";
import { page, t } from "../lib/page.js";
import { hint } from "../lib/parts.js";

const MEANINGS = {
  points: t("The points for places, with those for attendance.", "各场名次分与出勤分之和。"),
  average: t("The score for each match that counts.", "计分各场的平均得分。"),
  average_points: t("The points for each match that counts.", "计分各场的平均名次分，不含出勤分。"),
  average_place: t("The lower average place at the table.", "各场名次的平均数小者在前。"),
  matches: t("More matches played.", "打的场数多者在前。"),
  last_round: t("More points on the latest day played.", "最近一个比赛日名次分高者在前。"),
};

/** `read(form)` gives the terms. Weights of single events are not among them. */
export function termsForm(terms) {
  const order = tieBreaks(terms.ranked_by, MEANINGS);
  const date = (name) => h("input", { name, value: terms[name], type: "date", required: true });
  const figure = (name, value, placeholder) =>
    text(name, value, { pattern: EXACT_PATTERN, placeholder });
  const ALL = { placeholder: t("All", "全部") };
  const body = [
    field(t("Name", "赛季名称"), text("name", terms.name, { required: true })),
    h(
      "div.grid.terms",
      field(t("First day", "开始日期"), date("from")),
      field(t("Last day", "结束日期"), date("to")),
      field(t("Best matches that count", "取最好的几场"), number("best", terms.best, ALL)),
      field(
        t("Matches needed for a rank", "至少打几场才有名次"),
        number("min_matches", terms.min_matches, { min: 0 }),
      ),
      field(
        t("Points for each day played", "每参加一天的出勤分"),
        figure("attendance_points", terms.attendance_points, "0"),
      ),
      field(t("Who count for a team", "每队计分人数"), number("team_best", terms.team_best, ALL)),
    ),
    h("h3", t("Ranked by", "排名依据")),
    order.element,
    h(
      "details",
      h("summary", t("Weights for each kind of event", "各类活动的权重")),
      hint(
        t(
          "A weight multiplies points and score, and 0 leaves the results out.",
          "名次分和得分都乘以权重；填 0 表示不计入本赛季。",
        ),
      ),
      h(
        "div.grid.terms",
        Object.entries(page.kinds).map(([kind, words]) =>
          field(words, figure(kind, terms.weights[kind], "1")),
        ),
      ),
    ),
    check(
      t("Publish the season", "公开本赛季"),
      { name: "published", checked: terms.published },
      t(
        "Anyone who reaches Caishen can then see its table without signing in.",
        "公开后，能访问本系统的人无需登录即可查看排名。",
      ),
    ),
  ];

  function read(form) {
    const values = valuesOf(form);
    const weights = Object.keys(page.kinds).map((kind) => [kind, exact(values[kind])]);
    return {
      name: String(values.name),
      from: String(values.from),
      to: String(values.to),
      ranked_by: order.read(),
      best: numberOrNull(values.best),
      min_matches: Number(values.min_matches),
      attendance_points: exact(values.attendance_points) ?? 0,
      team_best: numberOrNull(values.team_best),
      weights: Object.fromEntries(weights.filter(([, weight]) => weight !== null)),
      published: "published" in values,
    };
  }

  return { body, read };
}
