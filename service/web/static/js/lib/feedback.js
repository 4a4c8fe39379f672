// Toasts, dialogs, and buttons that wait for their work.
import { Problem } from "./api.js";
import { keepWords } from "./dialog_draft.js";
import { $, h } from "./dom.js";
import { openModal } from "./modal.js";
import { t } from "./page.js";

const TOAST_SECONDS = { good: 4, bad: 9 };

export function toast(words, tone = "good") {
  const note = h("div.toast", { class: tone, onclick: () => note.remove() }, words);
  ($("dialog[open] .toasts") ?? $("#toasts")).append(note); // a modal dialog covers the page
  setTimeout(() => note.remove(), 1000 * TOAST_SECONDS[tone]);
}

export function showProblem(problem) {
  if (!(problem instanceof Problem)) throw problem;
  toast(problem.message, "bad");
}

/** Disables `button` while `work` runs. A refusal becomes a toast, and the result undefined. */
export async function busy(button, work) {
  const hadFocus = document.activeElement === button;
  button.disabled = true;
  try {
    return await work();
  } catch (problem) {
    return showProblem(problem);
  } finally {
    button.disabled = false;
    if (hadFocus && document.activeElement === document.body) button.focus();
  }
}

/**
 * Resolves with what `submit(form)` returns (true if nothing), or undefined if it is dismissed.
 * A refusal from `submit` is shown inside it. With no `action` it has only a close button.
 * `look` is the dialog's own classes. Typed words are kept until they are sent, by `title` and
 * by `about`, which tells apart subjects that share a title.
 * @param {{title: string, body?: any, action?: any, danger?: boolean, look?: string,
 *   about?: any, submit?: (form: AnyElement) => any}} parts
 */
export function dialog({ title, body, action, danger = false, look, about, submit = () => true }) {
  return new Promise((resolve) => {
    let result;
    const button = action && h("button", { class: danger ? "danger" : "primary" }, action);
    const refusal = h("p.notice.bad", { role: "alert", hidden: true });
    const dismissal = action ? t("Cancel", "取消") : t("Close", "关闭");
    const onsubmit = (event) => {
      event.preventDefault();
      busy(button, async () => {
        try {
          result = (await submit(form)) ?? true;
          forgetWords();
          box.close();
        } catch (problem) {
          // A plain Error is a form's own objection, and a TypeError or its like is a crash.
          const isRefusal = problem instanceof Problem || problem.constructor === Error;
          const textContent = isRefusal ? problem.message : $("#faults").dataset.crashed;
          Object.assign(refusal, { textContent, hidden: false });
          refusal.scrollIntoView({ block: "center" });
          if (!isRefusal) throw problem;
        }
      });
    };
    const dismiss = h("button", { type: "button", onclick: () => box.close() }, dismissal);
    const form = h(
      "form.stack",
      { onsubmit, oninput: () => (refusal.hidden = true) },
      h("h2", title),
      body,
      refusal,
      h("div.row.end", dismiss, button),
    );
    const forgetWords = keepWords(form, [title, about]);
    const toasts = h("div.toasts", { role: "status" });
    const box = openModal({ "aria-label": title, class: look }, form, toasts);
    box.addEventListener("close", () => resolve(result));
  });
}
