// A step changes little, so only what differs is drawn again.
import { fill } from "../lib/dom.js";

const drawnFrom = new WeakMap();

/** Fills `element` from `draw()` unless `inputs` are the very values it was last drawn from. */
export function redraw(element, inputs, draw) {
  if (drawnFrom.get(element)?.every((input, at) => input === inputs[at])) return;
  drawnFrom.set(element, inputs);
  fill(element, draw());
  element.hidden = !element.hasChildNodes();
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
  wanted.forEach((child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null));
}
