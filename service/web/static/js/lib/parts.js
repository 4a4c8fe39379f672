// Small pieces of layout.
import { $$, h } from "./dom.js";
import { busy } from "./feedback.js";
import { controlName } from "./redraw.js";

export const card = (title, ...children) => h("section.card.stack", h("h2", title), children);
export const hint = (...words) => h("p.hint", words);
export const notice = (tone, ...children) => h("div.notice", { class: tone }, children);

const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

/** A button's work often draws it away. The keyboard then goes to its like, or to where it was. */
function returnFocus([button, ...above]) {
  if (button.isConnected || document.activeElement !== document.body) return;
  const place = above.find((element) => element.isConnected);
  const like = $$("button", place).find((other) => controlName(other) === controlName(button));
  if (!like) place.tabIndex = -1;
  (like ?? place).focus({ preventScroll: true });
}

/** A button that waits for its work. `look` is its classes, as in ".primary.small". */
export function action(words, work, look = "", attributes = {}) {
  const onclick = async () => {
    const path = ancestors(button);
    await busy(button, work);
    returnFocus(path);
  };
  const button = h(`button${look}`, { type: "button", onclick, ...attributes }, words);
  return button;
}

/** Each of `columns` is `[heading, cellOf, classes]`, or false to leave it out. */
export function dataTable(label, columns, rows) {
  const shown = columns.filter(Boolean);
  const headings = shown.map(([words, , look]) => h("th", { scope: "col", class: look }, words));
  const cells = (row) => shown.map(([, cellOf, look]) => h("td", { class: look }, cellOf(row)));
  const body = h(
    "tbody",
    rows.map((row) => h("tr", cells(row))),
  );
  return h("div.scroll", h("table", { "aria-label": label }, h("thead", h("tr", headings)), body));
}
