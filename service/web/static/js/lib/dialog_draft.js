// The words typed into a dialog, kept from Cancel or a reload until the dialog is sent.
import { $$, h } from "./dom.js";
import { draft } from "./draft.js";
import { page, t } from "./page.js";

// No figure is kept: it would come back without the sign or the player chosen for it.
const WORDS = "label textarea, label input:not([type]):not([pattern]):not([readonly])";

const labelOf = (field) => field.closest("label").textContent;

function setValue(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Puts back what this person last typed about `subject` on this page, and says so under the
 * form's heading. Gives the function that forgets it.
 */
export function keepWords(form, subject) {
  const kept = draft(JSON.stringify([page.caller.author, location.pathname, subject]));
  const typed = kept.read() ?? {};
  const restored = $$(WORDS, form).filter((field) => typed[labelOf(field)]);
  const originals = restored.map((field) => field.value);
  for (const field of restored) setValue(field, typed[labelOf(field)]);

  const onclick = () => {
    restored.forEach((field, at) => setValue(field, originals[at]));
    kept.forget();
    notice.remove();
  };
  const notice = h(
    "p.notice",
    t("What you typed earlier was not sent, and is back.", "已恢复你上次填写但未提交的文字。"),
    " ",
    h("button.small.quiet", { type: "button", onclick }, t("Discard", "放弃")),
  );
  if (restored.length > 0) form.firstElementChild.after(notice);

  form.addEventListener("input", ({ target }) => {
    if (target.matches(WORDS)) kept.write({ ...kept.read(), [labelOf(target)]: target.value });
  });
  return kept.forget;
}
