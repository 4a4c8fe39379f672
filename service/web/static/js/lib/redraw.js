// Draws parts of a page again, without taking the keyboard or repeating what a screen reader said.
import { $$, fill, h } from "./dom.js";

const drawnFrom = new WeakMap();

/** What a control is known by from one drawing to the next. */
export const controlName = (control) =>
  control.dataset.id ?? control.ariaLabel ?? control.textContent;

/** Fills `element`, and leaves the keyboard on the control of the same name. */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, ...children);
  if (!focused) return;
  const same = (other) => other === focused || controlName(other) === controlName(focused);
  $$(focused.tagName, element).find(same)?.focus({ preventScroll: true });
}

/** Calls `draw` unless `inputs` are the very values of the last time. An empty element is hidden. */
export function redraw(element, inputs, draw) {
  if (drawnFrom.get(element)?.every((input, at) => input === inputs[at])) return;
  drawnFrom.set(element, inputs);
  refill(element, draw());
  element.hidden = !element.hasChildNodes();
}

/** Keeps what is there if it looks the same, so its listeners must hold nothing that goes stale. */
export function redrawIfUnlike(element, ...children) {
  const next = fill(h("div"), children);
  redraw(element, [next.innerHTML], () => [...next.childNodes]);
}

/** Gives `parent` one child for each item, and keeps in place those whose item is unchanged. */
export function redrawEach(parent, items, draw) {
  const spare = [...parent.children];
  const wanted = items.map((item) => {
    const key = JSON.stringify(item);
    const at = spare.findIndex((child) => drawnFrom.get(child) === key);
    const child = at < 0 ? draw(item) : spare.splice(at, 1)[0];
    drawnFrom.set(child, key);
    return child;
  });
  spare.forEach((child) => child.remove());
  wanted.forEach(
    (child, at) =>
      parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null),
  );
}
