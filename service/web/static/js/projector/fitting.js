// Shrinks and wraps a name that is too long for its line, since names may differ only at the end.
import { $$ } from "../lib/dom.js";

const SCALES = [0.8, 0.62, 0.5, 0.4, 0.3, 0.22];

export function fitNames(board) {
  const overflows = (name) => name.offsetHeight > name.parentElement.offsetHeight;
  let names = $$(".name", board);
  for (const scale of SCALES) {
    names = names.filter(overflows);
    names.forEach((name) => name.style.setProperty("--scale", String(scale)));
  }
}
