// Seeds a final from the season's best players.
import { api } from "../lib/api.js";
import { $$, fill, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { check, field, number, text, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, card, hint } from "../lib/parts.js";
import { AT, isDirector, season } from "./state.js";

function seed() {
  const { name, rows, provisional } = season.standings;
  const without = new Set();
  const list = h("div.stack.tight");
  const size = number("size", 4, { min: 4, step: 4, required: true, oninput: draw });

  /** Whoever is unticked makes room for the next. */
  function draw() {
    const ranked = rows.filter((row) => row.rank).slice(0, Number(size.value) + without.size);
    const box = ({ player, rank, name: who }) => {
      const onchange = () => {
        if (!without.delete(player)) without.add(player);
        draw();
        $$("input", list)[ranked.findIndex((row) => row.player === player)]?.focus();
      };
      return check(`${rank}. ${who}`, { checked: !without.has(player), onchange });
    };
    fill(list, ranked.map(box));
  }

  async function submit(form) {
    const values = valuesOf(form);
    const { id } = await api.post(`${AT}/finals`, {
      name: values.name,
      size: Number(values.size),
      rounds: Number(values.rounds),
      without: [...without],
      provisional: "provisional" in values,
    });
    location.assign(`/tournaments/${id}`);
  }

  draw();
  const title = t(`${name} final`, `${name}总决赛`).slice(0, 80);
  return dialog({
    title: t("Seed a final", "组织总决赛"),
    body: [
      field(t("Name", "赛事名称"), text("name", title, { required: true })),
      h(
        "div.grid.terms",
        field(t("Players", "决赛人数"), size),
        field(t("Rounds", "轮数"), number("rounds", 1, { max: 30, required: true })),
      ),
      hint(t("Untick anybody who cannot come.", "不能参加的选手请取消勾选，由下一名递补。")),
      list,
      provisional &&
        check(t("Seed it although some results are provisional", "仍有暂定成绩，照此名单入围"), {
          name: "provisional",
        }),
    ],
    action: t("Create", "创建"),
    submit,
  });
}

export function finalsCard() {
  const { finals } = season.overview;
  const link = ({ tournament, name }) =>
    h("li", h("a", { href: `/tournaments/${tournament}` }, name));
  return (
    (isDirector || finals.length > 0) &&
    card(
      t("Final", "总决赛"),
      hint(
        t(
          "A tournament for the best players, seated by rank. It does not count in this season.",
          "由排名靠前的选手参加，按名次排座，成绩不计入本赛季。",
        ),
      ),
      finals.length > 0 && h("ul.plain", finals.map(link)),
      isDirector && h("div.row", action(t("Seed a final", "组织总决赛"), seed)),
    )
  );
}
