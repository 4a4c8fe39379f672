// A preview's controls for the file's own rows, columns and cells.
import { h } from "../lib/dom.js";
import { field, select, text } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, hint } from "../lib/parts.js";

const MOST_LINES = 600;
const MOST_CELLS = 12;

const sheetWords = (sheet) => (sheet ? t(`Sheet "${sheet}": `, `工作表“${sheet}”：`) : "");

/** Unticking answers `id` with "skip". `whenTicked` is what ticking answers, if anything. */
export function tick(id, isTicked, label, answers, whenTicked) {
  const onchange = ({ target }) => answers.set({ [id]: target.checked ? whenTicked : "skip" });
  const named = { "aria-label": label, "data-id": id };
  return h("input", { type: "checkbox", checked: isTicked, onchange, ...named });
}

/** A text that answers `id`, and forgets the answers `outdated`, once it has been changed. */
export function retyping(id, value, label, answers, outdated = []) {
  const save = ({ target }) => {
    if (target.value === target.defaultValue || !target.isConnected) return;
    target.defaultValue = target.value;
    answers.set({ ...Object.fromEntries(outdated.map((each) => [each])), [id]: target.value });
  };
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // or it would confirm the dialog
    save(event);
  };
  // Drawing the preview again takes the focus from a text that is still being typed.
  const onblur = (event) => queueMicrotask(() => save(event));
  const named = { "aria-label": label, "data-id": id, maxlength: 2000 };
  // With a `type`, the dialog keeps no draft of it, which would come back in another file.
  return text(null, value, { type: "text", onblur, onkeydown, ...named });
}

export function lineEditor({ id, sheet, row, cells, used }, answers) {
  const cell = ([letter, value]) => {
    const place = `${sheet ? `${sheet}!` : ""}${letter}${row}`;
    const input = retyping(`cell:${place}`, value, place, answers);
    return h("label", { class: used.includes(letter) ? "" : "unread" }, letter, input);
  };
  const words = t(`Row ${row}`, `第 ${row} 行`);
  const box = tick(id, answers.get(id) !== "skip", sheetWords(sheet) + words, answers);
  return h("div.file-line", h("label.check", box, words), Object.entries(cells).map(cell));
}

export function linesOfFile({ lines }, answers) {
  const more = lines.length - MOST_LINES;
  return [
    hint(
      t(
        "Grey cells are not read. Any cell can be retyped.",
        "灰色的单元格未读取。每一格都可以改写。",
      ),
    ),
    lines
      .slice(0, MOST_LINES)
      .map((line, at) => [
        line.sheet && line.sheet !== lines[at - 1]?.sheet && h("b", line.sheet),
        lineEditor(line, answers),
      ]),
    more > 0 && hint(t(`And ${more} more rows.`, `另有 ${more} 行。`)),
  ];
}

/** Columns that are headed alike share one answer. */
export function columns(read, answers) {
  const meanings = read.meanings.map(({ value, label }) => [value, label]);
  const column = ({ id, letter, heading, meaning }) => {
    const onchange = ({ target }) => answers.set({ [id]: target.value });
    return field(
      `${letter} ${heading}`,
      select(null, meanings, meaning, { onchange, "data-id": id }),
    );
  };
  return [...new Map(read.columns.map((each) => [each.id, each])).values()].map(column);
}

export function leftOut(read, answers) {
  const group = ({ id, sheet, reason, cells }) => {
    const all = Object.entries(cells).map(([place, value]) => `${place} ${value}`);
    const shown = all.slice(0, MOST_CELLS).join(" · ") + (all.length > MOST_CELLS ? " …" : "");
    const isUnticked = id?.startsWith("row:") && answers.get(id) === "skip";
    const bringIn = () => answers.set({ [id]: isUnticked ? undefined : "read" });
    return h(
      "li.row.spread",
      h("span.grow", sheetWords(sheet), reason, h("span.under.muted", shown)),
      id && action(t("Read it after all", "仍然读取"), bringIn, ".small"),
    );
  };
  return (
    read.left_out.length > 0 &&
    h(
      "section.stack.tight",
      { "aria-label": t("Left out", "未读取的内容") },
      h("h3", t("Left out", "未读取的内容")),
      h("ul.plain.stack.tight", read.left_out.map(group)),
    )
  );
}
