// The setup's form, with the changes that were typed into it and not yet saved.
import { draft } from "../lib/draft.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/page.js";
import { changesIn } from "../lib/values.js";
import { unsavedNotice } from "./drafts.js";
import { setupForm } from "./setup_form.js";

const UNSAVED = t("Your changes are not saved yet.", "修改尚未保存。");

/**
 * `saved()` gives the setup as it stands. `words` and `extra` are as for `setupForm`.
 * `save(setup, form, changes)` is also given the part of the setup that was changed.
 * @param {{saved: () => any, words: string, save: Function, onSaved: Function, extra?: any}} parts
 */
export function draftedSetupForm({ saved, words, save, onSaved, extra }) {
  const [kept, element, reminder] = [draft("setup"), h("div.stack"), h("div")];

  function remind() {
    reminder.hidden = kept.read() === null;
  }

  function startAfresh() {
    kept.forget();
    draw();
  }

  function draw() {
    const onSubmit = async (setup, form) => {
      await save(setup, form, changesIn(setup, unchanged));
      kept.forget();
      await onSaved();
      draw();
    };
    // Only what was changed is kept, so that a draft does not undo somebody else's later change.
    const unchanged = setupForm(saved(), words, onSubmit).read();
    const { form, read } = setupForm({ ...saved(), ...kept.read() }, words, onSubmit, extra);
    const keep = () => {
      const changes = changesIn(read(), unchanged);
      kept.write(Object.keys(changes).length ? changes : null);
      remind();
    };
    for (const happening of ["input", "change", "click"]) form.addEventListener(happening, keep);
    fill(element, form);
    form.lastElementChild?.prepend(reminder);
    remind();
  }

  fill(reminder, unsavedNotice(UNSAVED, startAfresh));
  draw();
  return element;
}
