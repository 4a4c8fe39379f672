// How the night is played and ranked. The next night starts from the same choices.
import { rulesForm } from "../console/rules_form.js";
import { baseField, dealingFields, placesField, rankingPoints } from "../console/setup_form.js";
import { tieBreaks } from "../console/tie_breaks.js";
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { busy, toast } from "../lib/feedback.js";
import { check, field, number, numberOrNull, text, valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { card, hint } from "../lib/parts.js";
import { changesIn } from "../lib/values.js";
import { night, readNight, shown } from "./state.js";

const room = ({ setup, tables }) =>
  card(
    t("The night", "活动夜"),
    h(
      "div.grid.fields",
      field(t("Name", "名称"), text("name", setup.name, { required: true })),
      field(
        t("Day of play", "活动日期"),
        h("input", { name: "date", type: "date", value: setup.date, required: true }),
      ),
      field(
        t("Tables in the room", "场地桌数"),
        number("tables", tables, { max: 200 }),
        t("Blank for as many as it takes.", "留空表示不限。"),
      ),
      field(
        t("Hands a match", "每场局数"),
        number("hands", setup.hands, { required: true, max: 200 }),
      ),
      check(
        t("Tables of three", "允许三人桌"),
        { name: "tables_of_three", checked: setup.tables_of_three },
        t(
          "So that fewer wait. The three take the first three places' points.",
          "可以少让人等。三人按前三名计名次分。",
        ),
      ),
      dealingFields(setup.dealing, setup.time_limit),
    ),
  );

function setupForm(redraw) {
  const { setup } = night;
  const [rules, criteria] = [rulesForm(setup.rules), tieBreaks(setup.ranked_by)];
  const button = h("button.primary", t("Save", "保存"));

  /** @returns {Api.Schema<"NightSetupBody">} */
  function read() {
    const values = valuesOf(form);
    return {
      name: values.name,
      date: values.date,
      tables: numberOrNull(values.tables),
      hands: Number(values.hands),
      base: Number(values.base),
      dealing: values.dealing,
      time_limit: numberOrNull(values.time_limit),
      tables_of_three: "tables_of_three" in values,
      ranking_points: rankingPoints(values),
      ranked_by: criteria.read(),
      rules: rules.read(),
    };
  }

  async function save() {
    const chosen = read();
    const changed = changesIn(chosen, asDrawn);
    // A new way of dealing resets these two, unless they come with it.
    const { time_limit: limit, tables_of_three: threes } = chosen;
    const dealing = changed.dealing ? { time_limit: limit, tables_of_three: threes } : {};
    await shown(api.patch(`/nights/${night.id}`, { ...changed, ...dealing }));
    redraw();
    toast(t("Saved.", "已保存。"));
  }

  const onsubmit = (event) => {
    event.preventDefault();
    busy(button, save);
  };
  const form = h(
    "form.stack",
    { onsubmit },
    room(night),
    card(t("Rules", "规则"), h("div.grid.fields", baseField(setup.base)), rules.element),
    card(
      t("Ranking", "排名办法"),
      placesField(setup),
      h("fieldset", h("legend", t("Rank by, in this order", "依次比较")), criteria.element),
    ),
    hint(
      t(
        "Tables that have started keep their rules. The next night starts from these choices.",
        "已开的牌桌仍按原规则进行。下一次活动夜会沿用这些设置。",
      ),
    ),
    h("div.row.end.pinned", button),
  );
  const asDrawn = read();
  return form;
}

export function setupSection() {
  const element = h("div");
  const draw = () => fill(element, setupForm(draw));
  async function update() {
    await readNight();
    if (!element.hasChildNodes()) draw();
  }
  return { element, update };
}
