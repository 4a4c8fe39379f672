/* eslint-disable caishen/old-browsers -- this is where <dialog> is made up for */
// A modal <dialog>, which iOS has only from 15.4.
import { $$, h } from "./dom.js";

const CONTROLS = "a[href], button, input, select, summary, textarea, [tabindex='0']";

function imitate(box) {
  const opener = /** @type {AnyElement | null} */ (document.activeElement);
  const backdrop = h("div.backdrop");
  const controls = () => $$(CONTROLS, box).filter((each) => !each.disabled && each.offsetParent);
  const isOnTop = () => $$("dialog[open]").pop() === box;
  const keepFocus = ({ target }) => isOnTop() && !box.contains(target) && controls()[0]?.focus();
  const onEscape = ({ key }) => key === "Escape" && isOnTop() && box.close();
  box.close = () => {
    document.removeEventListener("focusin", keepFocus);
    document.removeEventListener("keydown", onEscape);
    box.removeAttribute("open");
    backdrop.remove();
    opener?.focus();
    box.dispatchEvent(new Event("close"));
  };
  box.classList.add("imitated");
  box.setAttribute("role", "dialog");
  box.setAttribute("aria-modal", "true");
  box.setAttribute("open", "");
  box.before(backdrop);
  document.addEventListener("focusin", keepFocus);
  document.addEventListener("keydown", onEscape);
  (controls().find((each) => each.hasAttribute("autofocus")) ?? controls()[0])?.focus();
}

/** Opens a dialog, as `h` would build it. `close()` takes it away, after a "close" event. */
export function openModal(attributes, ...children) {
  const box = h("dialog", attributes, children);
  box.addEventListener("close", () => box.remove());
  document.body.append(box);
  if (box.showModal) box.showModal();
  else imitate(box);
  return box;
}
