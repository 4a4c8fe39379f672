// A preset, and house rules over it. The options and their explanations come from the server.
import { $, $$, badge, fill, h } from "../lib/dom.js";
import {
  check,
  field,
  LIST_PATTERN,
  number,
  numberList,
  numberOrNull,
  select,
  text,
} from "../lib/forms.js";
import { page, t } from "../lib/page.js";
import { hint } from "../lib/parts.js";

const presetOf = (key) => page.presets.find(({ rules }) => rules.preset === key).rules;

// For each kind of option: how to draw it, and how to read its inputs.
const KINDS = {
  choice: [
    ({ name, meaning, choices }, value) => field(name, select(null, choices, value), meaning),
    ([input]) => input.value,
  ],
  choices: [
    ({ name, meaning, choices }, values) => {
      const box = ([value, words]) => check(words, { value, checked: values.includes(value) });
      return h("fieldset", h("legend", name), h("div.row", choices.map(box)), hint(meaning));
    },
    (inputs) => inputs.filter((input) => input.checked).map((input) => input.value),
  ],
  switch: [
    ({ name, meaning }, checked) => check(name, { checked }, meaning),
    ([input]) => input.checked,
  ],
  number: [
    ({ name, meaning }, value) => field(name, number(null, value, { min: 0 }), meaning),
    ([input]) => numberOrNull(input.value),
  ],
  numbers: [
    ({ name, meaning }, values) =>
      field(name, text(null, values.join(", "), { pattern: LIST_PATTERN }), meaning),
    ([input]) => numberList(input.value),
  ],
};

/** `given` is a preset's name, or rules with every option. `read()` gives the latter. */
export function rulesForm(given) {
  let rules = typeof given === "string" ? presetOf(given) : given;
  const [options, count] = [h("div.grid.options", { oninput: mark }), h("span")];
  const valueOf = ({ kind }, at) => KINDS[kind][1]($$("input, select", options.children[at]));

  function mark() {
    const preset = presetOf(rules.preset);
    const changed = page.options.filter((option, at) => {
      const differs = String(valueOf(option, at)) !== String(preset[option.key]);
      return options.children[at].classList.toggle("changed", differs);
    }).length;
    const words = t(`${changed} changed`, `已改 ${changed} 项`);
    fill(count, changed > 0 && badge(words, "warn"));
  }

  function draw(chosen) {
    rules = chosen;
    presets.forEach((label) => label.classList.toggle("chosen", $("input", label).checked));
    const drawn = (option) => h("div.option", KINDS[option.kind][0](option, rules[option.key]));
    fill(options, page.options.map(drawn));
    mark();
  }

  const choice = ({ name, meaning, rules: preset }) => {
    const checked = preset.preset === rules.preset;
    const radio = { type: "radio", name: "preset", checked, onchange: () => draw(preset) };
    return h("label.preset", h("input", radio), h("span", h("b", name), h("span.hint", meaning)));
  };
  const presets = page.presets.map(choice);
  const summary = h("summary", t("Rule options and house rules", "规则细项与自定规则"), " ", count);
  const element = h(
    "div.stack",
    h("fieldset", h("legend.unseen", t("Preset", "预设规则")), h("div.grid.presets", presets)),
    h("details", summary, options),
  );
  draw(rules);
  /** @returns {any} */
  const read = () => ({
    preset: rules.preset,
    ...Object.fromEntries(page.options.map((option, at) => [option.key, valueOf(option, at)])),
  });
  return { element, read };
}
