// Every season, and the button that starts another.
import { api } from "../lib/api.js";
import { $, badge, fill, h, icon } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { page, t } from "../lib/page.js";
import { action } from "../lib/parts.js";
import { termsForm } from "./terms_form.js";
import { daysOf } from "./words.js";

const isDirector = page.caller.role === "director";
const isRunning = ({ from, to }) =>
  new Date(`${from}T00:00`) <= new Date() && new Date() <= new Date(`${to}T23:59:59`);

function start() {
  const year = new Date().getFullYear();
  const { body, read } = termsForm({
    name: t(`Season ${year}`, `${year} 赛季`),
    from: `${year}-01-01`,
    to: `${year}-12-31`,
    ranked_by: ["points", "score"],
    weights: {},
  });
  const submit = async (form) => {
    const { id } = await api.post("/seasons", read(form));
    location.assign(`/seasons/${id}`);
  };
  return dialog({ title: t("New season", "新建赛季"), body, action: t("Create", "创建"), submit });
}

const line = (season) =>
  h(
    "li",
    h(
      "a.grow",
      { href: `/seasons/${season.id}` },
      h("b", season.name),
      h("span.under.muted", daysOf(season)),
    ),
    isDirector && season.published && badge(t("Published", "已公开")),
    isRunning(season) && badge(t("Under way", "进行中"), "warn"),
  );

const NONE = isDirector
  ? t(
      "No season yet. A season adds up every tournament, club night and old result between two days.",
      "还没有赛季。赛季会汇总起止日期内的全部赛事、活动夜和历史成绩。",
    )
  : t("There is no season for you to see yet.", "目前还没有可以查看的赛季。");

fill(
  $("#tools"),
  isDirector && action([icon("plus"), t("New season", "新建赛季")], start, ".primary"),
);
fill(
  $("#seasons"),
  page.seasons.length
    ? h("ul.card.flush.plain.listing", page.seasons.map(line))
    : h("p.empty", NONE),
);
