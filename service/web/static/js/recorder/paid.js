// "The table paid something else": figures that start as the computed ones.
import { $, fill, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { isSame } from "../lib/values.js";
import { paymentFields } from "../table/fields.js";
import { tap } from "./stage.js";

/**
 * `read()` gives nothing until a figure is typed. Until then they `follow(computed)`.
 * `require()` opens it for good. It sends an `input` event on each change.
 */
export function paidFields(names, winner, empty) {
  const element = h("div");
  const reminder = h(
    "p.notice.warn",
    t("The liability has changed since you typed these.", "填写之后承包有改动，请重新核对。"),
  );
  let fields, computed;
  let [isTyped, isRequired] = [false, false];

  function draw() {
    fields = paymentFields(names, computed, winner, empty);
    fields.addEventListener("input", () => {
      isTyped = true;
      reminder.hidden = true;
    });
    reminder.hidden = true;
    const legend = h("legend", t("What the table really paid", "牌桌实际收付"));
    const cancel = tap(t("Use the computed payments", "改回系统算分"), close, {
      class: "quiet small",
    });
    fill(
      element,
      h("fieldset", legend, h("div.stack.tight", reminder, fields, !isRequired && cancel)),
    );
  }

  function open() {
    draw();
    $("input", element).focus();
  }

  function close() {
    [fields, isTyped] = [null, false];
    const words = t("The table paid something else", "实际收付不一样");
    fill(element, tap(words, open, { class: "quiet small" }));
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  close();
  return Object.assign(element, {
    read: () => (isTyped ? fields.read() : undefined),
    follow(figures) {
      const isNew = !isSame(figures, computed);
      computed = figures;
      if (isNew && fields && !isTyped) draw();
    },
    remind: () => (reminder.hidden = !isTyped),
    require() {
      if (isRequired) return;
      isRequired = true;
      if (!isTyped) draw();
    },
  });
}
