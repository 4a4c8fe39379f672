// What the grids for typing share: moving by key, and reading and adding up figures.
import { $, $$, badge, h } from "../lib/dom.js";
import { plain } from "../lib/forms.js";
import { signed, t } from "../lib/page.js";
import { sum } from "../lib/values.js";

export const cell = (label, attributes) =>
  h("input", {
    "aria-label": label,
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "next",
    maxlength: 100,
    ...attributes,
  });

export const figureCell = (label, column) =>
  cell(label, { name: `column${column}`, class: "number", maxlength: 12 });

/** Null for a blank, and NaN for anything but a whole number, which is marked. */
export function figureIn(input) {
  const typed = plain(input.value);
  const isWhole = /^[+-]?\d+$/.test(typed);
  const isBegun = /^[+-]$/.test(typed) && input === document.activeElement;
  input.setAttribute("aria-invalid", Boolean(typed) && !isWhole && !isBegun);
  return typed === "" ? null : isWhole ? Number(typed) : NaN;
}

/** Enter passes over an empty seat's cell, which can be left blank. */
export const markEmptySeat = (input, isEmpty) => input.classList.toggle("empty-seat", isEmpty);

/** A table's totals. Once any is typed, an empty seat's blank is 0. */
export function totalsIn(inputs) {
  const figures = inputs.map(figureIn);
  const isBegun = figures.some((figure) => figure !== null);
  const blank = (at) => (isBegun && inputs[at].matches(".empty-seat") ? 0 : null);
  return figures.map((figure, at) => figure ?? blank(at));
}

export function sumBadge(figures) {
  if (figures.every((figure) => figure === null)) return null;
  const total = sum(figures);
  if (Number.isNaN(total)) return badge(t("Whole numbers only", "请填整数"), "bad");
  if (total === 0) return badge(t("Sum 0", "合计为 0"), "good");
  const words = t(`Sum ${signed(total)}`, `合计 ${signed(total)}`);
  return badge(words, figures.includes(null) ? null : "bad");
}

function enter(input) {
  input?.focus();
  input?.select?.();
}

/**
 * Enter goes to the next cell that is not `.rare`, and after the last to `last()`. Shift goes back,
 * and the arrows change rows. Enter stays if a row's `leave` event is cancelled.
 */
export function moveByKeys(grid, last) {
  grid.addEventListener("keydown", (event) => {
    const { target, key } = event;
    // While a Chinese input method is composing, these keys are its own.
    if (event.isComposing || !target.matches("input")) return;
    const row = target.closest("[data-row]");
    if (key === "Enter") {
      event.preventDefault();
      const isStop = (input) => input === target || !input.matches(".rare, .empty-seat");
      const cells = $$("input:enabled", grid).filter(isStop);
      const next = cells[cells.indexOf(target) + (event.shiftKey ? -1 : 1)];
      const leaves = !event.shiftKey && !row.contains(next ?? null);
      if (leaves && !row.dispatchEvent(new Event("leave", { cancelable: true }))) return;
      enter(next ?? (event.shiftKey ? null : last()));
    } else if (key === "ArrowDown" || key === "ArrowUp") {
      event.preventDefault();
      const rows = $$("[data-row]", grid).filter((each) => $("input:enabled", each));
      const other = rows[rows.indexOf(row) + (key === "ArrowDown" ? 1 : -1)];
      const cells = other ? $$("input", other) : [];
      enter(cells.find((input) => input.name === target.name) ?? cells[0]);
    }
  });
}
