// Tells the styles how tall the bars at the window's foot are, so that one's own hand clears them.
import { $ } from "../lib/dom.js";

export function trackBarHeights() {
  for (const [selector, variable] of [
    [".dock", "--dock-height"],
    ["#moves", "--moves-height"],
  ]) {
    const bar = $(selector);
    const note = () => $("#board").style.setProperty(variable, `${bar.offsetHeight}px`);
    new ResizeObserver(note).observe(bar);
  }
}
