// Every club night, and the button that starts tonight's.
import { api, Problem } from "../lib/api.js";
import { $, badge, fill, h, icon } from "../lib/dom.js";
import { dialog, showProblem } from "../lib/feedback.js";
import { field, text, valuesOf } from "../lib/forms.js";
import { day, page, t } from "../lib/page.js";
import { action } from "../lib/parts.js";
import { counted } from "../lib/words.js";

const isDirector = page.caller.role === "director";
const list = h("ul.card.flush.plain.listing");

/**
 * A day's night that is open already is the one to go to.
 * @param {Api.Schema<"NightSetupBody">} choices
 */
async function start(choices) {
  const { id } = await api.post("/nights", choices).catch((problem) => {
    if (problem.code !== "night_already_open") throw problem;
    return { id: problem.night };
  });
  location.assign(`/nights/${id}`);
}

/** A second night on one day would split its results, and give its attendance points twice. */
async function startTonight() {
  const today = new Date().toDateString();
  const { nights } = await api.get("/nights");
  const same = nights.filter(({ date }) => new Date(`${date}T12:00`).toDateString() === today);
  if (same.length === 0 || same.some(({ closed }) => !closed)) return start({});
  const [{ id, name }] = same;
  return dialog({
    title: t(`${name} has closed`, `“${name}”已经结束`),
    body: h(
      "p",
      t(
        "Reopen it to play on. For a separate night on the same day, choose Another day.",
        "要接着打，请重新开始。如果要在同一天另办一次，请点“其他日期”。",
      ),
    ),
    action: t("Reopen", "重新开始"),
    submit: async () => {
      await api.post(`/nights/${id}/reopen`);
      location.assign(`/nights/${id}`);
    },
  });
}

const startOnAnotherDay = () =>
  dialog({
    title: t("Another club night", "另建活动夜"),
    body: [
      field(
        t("Day of play", "活动日期"),
        h("input", { name: "date", type: "date", required: true }),
      ),
      field(t("Name", "名称"), text("name"), t("Blank to go by its date.", "留空则以日期命名。")),
    ],
    action: t("Start", "开始"),
    submit: (form) => {
      const { date, name } = valuesOf(form);
      return start({ date, name: name.trim() || undefined });
    },
  });

const line = (night) =>
  h(
    "li",
    h(
      "a.grow",
      { href: `/nights/${night.id}` },
      h("b", night.name),
      h("span.under.muted", `${day(night.date)} · ${counted(night.players, "player", "人")}`),
    ),
    isDirector && night.published && badge(t("Published", "已公开")),
    night.closed ? badge(t("Closed", "已结束"), "good") : badge(t("Open", "进行中"), "warn"),
  );

const NONE = isDirector
  ? t(
      "No club night yet. Start one, tick who has come, and the tables seat themselves.",
      "还没有活动夜。开始之后勾选到场的人，系统会自动排桌。",
    )
  : t("No club night has been published.", "目前还没有公开的活动夜。");

async function load(cursor) {
  const { nights, next } = await api.get("/nights", { cursor }).catch((problem) => {
    if (problem instanceof Problem && problem.code === "token_required") return { nights: [] };
    throw problem;
  });
  list.append(...nights.map(line));
  fill(
    $("#nights"),
    list.hasChildNodes() ? list : h("p.empty", NONE),
    next && action(t("Earlier nights", "更早的活动夜"), () => load(next)),
  );
}

if (isDirector) {
  fill(
    $("#start"),
    action(t("Another day", "其他日期"), startOnAnotherDay, ".quiet"),
    action([icon("plus"), t("Start tonight", "开始今晚的活动")], startTonight, ".primary"),
  );
}
load().catch(showProblem);
