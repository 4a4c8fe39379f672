// What a player already has for what may be the same offence. The referee must say that it is not.
import { fill, h } from "../lib/dom.js";
import { check } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { isSame } from "../lib/values.js";
import { authorName, FURTHER_OFFENCE } from "../lib/words.js";
import { ago } from "./words.js";

const TITLE = t("This may have been punished already", "这次犯规可能已经处罚过");

const line = ({ words, by, at }) =>
  h("p.small", [words, by && authorName(by), ago(at)].filter(Boolean).join(" · "));

/** `list` takes a preview's `repeats`. While there are any, the form needs the box ticked. */
export function repeatWarning() {
  const element = h("div.notice.warn.repeats", { hidden: true, role: "alert" });
  /** @type {any[]} */
  let listed = [];
  const list = (repeats) => {
    if (isSame(repeats, listed)) return;
    listed = repeats;
    element.hidden = repeats.length === 0;
    const parts = [h("b", TITLE), repeats.map(line), check(FURTHER_OFFENCE, { required: true })];
    fill(element, !element.hidden && parts);
  };
  return { element, list };
}
