// Builds elements. Nothing here parses HTML, so text stays text.
import { assetUrl, page, signed } from "./page.js";

/** @type {(selector: string, root?: ParentNode) => AnyElement} */
// @ts-expect-error: a template's own elements are there, and `?.` marks those that may not be
export const $ = (selector, root = document) => root.querySelector(selector);
/** @type {(selector: string, root?: ParentNode) => AnyElement[]} */
// @ts-expect-error: as above
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

const isNothing = (value) => value === null || value === undefined || value === false;
const nodes = (children) => children.flat(Infinity).filter((child) => !isNothing(child));
const isAttributes = (value) => value?.constructor === Object;

/** @returns {AnyElement} */
function build(element, classes, rest) {
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(isAttributes(rest[0]) ? rest.shift() : {})) {
    if (name.startsWith("aria-") && value === false) element.setAttribute(name, "false");
    else if (isNothing(value)) continue;
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...value.split(" ").filter(Boolean));
    else if (name === "style")
      Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  element.append(...nodes(rest));
  return element;
}

/** `h("button.primary", { onclick }, "text", [children])`. Null and false children are skipped. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

export const icon = (name) =>
  svg(
    "svg.icon",
    { "aria-hidden": true },
    svg("use", { href: `${assetUrl("icons.svg")}#${page.isFile ? "icon-" : ""}${name}` }),
  );

export const points = (figure) =>
  h("span.points", { class: figure > 0 ? "gain" : figure < 0 ? "loss" : "" }, signed(figure));

/** `tone` is "good", "warn" or "bad". */
export const badge = (words, tone) => h("span.badge", { class: tone }, words);
