// Labelled fields, and reading what was typed into them.
import { h } from "../lib/dom.js";
import { t } from "../lib/page.js";

let described = 0;

function explained(label, control, meaning) {
  if (!meaning) return label;
  const id = `meaning-${(described += 1)}`;
  control.setAttribute("aria-describedby", id);
  return h("div.explained", label, h("p.hint", { id }, meaning));
}

export const field = (label, control, meaning) =>
  explained(h("label.field", label, control), control, meaning);

export function check(label, attributes, meaning) {
  const box = h("input", { type: "checkbox", ...attributes });
  return explained(h("label.check", box, label), box, meaning);
}

export const text = (name, value, more) =>
  h("input", { name, value, autocomplete: "off", maxlength: 80, ...more });

export const number = (name, value, more) =>
  h("input", { name, value, type: "number", min: 1, ...more });

/** `choices` are `[value, words]`. */
export function select(name, choices, chosen, more) {
  const option = ([value, words]) => h("option", { value, selected: value === chosen }, words);
  return h("select", { name, ...more }, choices.map(option));
}

export const reasonField = (required = true) =>
  field(t("Reason", "原因"), text("reason", null, { required, maxlength: 2000 }));

/** @type {(form: any) => Record<string, any>} */
export const valuesOf = (form) => Object.fromEntries(new FormData(form));

/** With the full-width digits and the dashes of a Chinese keyboard made plain. */
export const plain = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/[−—–]+/g, "-")
    .trim();

export const numberOrNull = (typed) => (typed === "" ? null : Number(typed));

export const LIST_PATTERN = "[0-9０-９,，、\\/\\s]*";
export const numberList = (typed) => (plain(typed).match(/\d+/g) ?? []).map(Number);

export const EXACT_PATTERN = "\\s*-?\\d+([.\\/]\\d+)?\\s*";
/** A number, or a fraction such as 7/3, which the service takes as text. */
export const exact = (typed) => (typed.includes("/") ? typed.trim() : numberOrNull(typed.trim()));
