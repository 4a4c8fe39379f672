// Form fields that the recorder and the desk share. Each has a `read()` for its value.
import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { signed, t } from "../lib/page.js";
import { sum } from "../lib/values.js";
import { EMPTY_SEAT } from "../lib/words.js";

export const SEATS = [0, 1, 2, 3];

/** `options` are [value, words] pairs, and a value can be anything. */
export function choice(label, options, chosen) {
  const option = ([value, words], at) =>
    h("option", { value: at, selected: value === chosen }, words);
  const select = h("select", options.map(option));
  return Object.assign(field(label, select), { read: () => options[select.value]?.[0] });
}

export const seatOptions = (names) => names.map((name, seat) => [seat, name || EMPTY_SEAT]);

export function numberField(label, value, limits) {
  const input = h("input", { type: "number", inputmode: "numeric", value, ...limits });
  const read = () => (input.value === "" ? undefined : Number(input.value));
  return Object.assign(field(label, input), { read });
}

/** A phone's number pad has no minus key, so the sign is a button. */
function signedField(name, figure, isLoss) {
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    required: true,
    value: figure === undefined ? null : Math.abs(figure),
    "aria-label": name,
    onfocus: () => input.select(),
    oninput: () => {
      if (!(input.value < 0)) return;
      input.value = -input.value;
      setSign(true);
    },
  });
  const onclick = () => {
    setSign(!isLoss);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const sign = h("button", { type: "button", onclick });
  function setSign(loses) {
    isLoss = loses;
    sign.textContent = isLoss ? t("− pays", "− 付") : t("+ gets", "+ 得");
    sign.className = isLoss ? "loss" : "gain";
  }
  setSign(isLoss);
  const row = h("div.figure", { role: "group", "aria-label": name }, h("span", name), sign, input);
  return Object.assign(row, { read: () => (isLoss ? 0 - input.value : Number(input.value)) });
}

/** Without `figures`, everyone but `winner` starts out as paying. An `empty` seat has 0. */
export function paymentFields(names, figures, winner, empty) {
  const rows = names.map((name, seat) =>
    signedField(name, figures?.[seat], figures ? figures[seat] < 0 : seat !== winner),
  );
  const read = () => rows.map((row, seat) => (seat === empty ? 0 : row.read()));
  const balance = h("p.hint", { "aria-live": "polite" });
  const oninput = () => {
    const total = sum(read());
    balance.className = total === 0 ? "hint" : "notice warn";
    balance.textContent =
      total === 0
        ? t("They add up to 0.", "各家合计 0。")
        : t(
            `They add up to ${signed(total)}, not 0. Check each figure and its sign.`,
            `各家合计 ${signed(total)}，不是 0。请核对各家的数字和收付。`,
          );
  };
  oninput();
  const shown = rows.filter((_, seat) => seat !== empty);
  return Object.assign(h("div.stack.tight", { oninput }, shown, balance), { read });
}
