// Shows what was read from a file, takes the answers that mend it, and then has it stored.
import { Problem, request, api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field, select } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { columns, leftOut, lineEditor, linesOfFile } from "./cells.js";

const CHANGED = t(
  "Something has changed since this was shown, so nothing was stored. Check it again.",
  "预览之后情况有变，尚未保存。请重新核对。",
);

/** What is here already changes nothing, as when a confirmation's answer was lost. */
function hasChanged(shown, now) {
  const items = (read) => read.records ?? read.players;
  const fate = (item) => JSON.stringify([item?.outcome, item?.table, item?.player, item?.warnings]);
  return items(now).some(
    (item, at) =>
      !["repeat", "already_entered"].includes(item.outcome) &&
      fate(item) !== fate(items(shown)[at]),
  );
}

function upload(file, answers) {
  const form = new FormData();
  form.append("file", file, file.name);
  form.append("answers", JSON.stringify(answers));
  return form;
}

function mistakes(read, answers) {
  const view = ({ text, line }, at, all) => {
    const isLast = line && all[at + 1]?.line !== line;
    const cells = isLast && read.lines.find(({ id }) => id === line);
    return h("div.stack.tight", notice("bad", text), cells && lineEditor(cells, answers));
  };
  return read.mistakes.map(view);
}

function question({ id, text, choices, answer }, answers) {
  const options = [["", t("Choose…", "请选择…")], ...choices.map((one) => [one.value, one.label])];
  const onchange = ({ target }) => answers.set({ [id]: target.value });
  const control = select(null, options, answer ?? "", { onchange, "data-id": id });
  return notice(answer ? "" : "warn", field(text, control));
}

/**
 * Gives what `store(form)` does, or nothing if the preview is dismissed.
 * `contents(read, answers)` draws the players or the records.
 * @param {{file: File, path: string, query?: any, words: string, onProgress?: any,
 *   contents: (read: any, answers: any) => any, store: (form: FormData) => any}} parts
 */
export async function previewThenStore({ file, path, query, words, onProgress, contents, store }) {
  const ask = (given, more) =>
    request("POST", api.url(`${path}/preview`, query), { body: upload(file, given), ...more });
  let given = {};
  let read = await ask(given, { onProgress });
  const [trouble, main] = [h("div", { role: "alert" }), h("div.stack")];
  const [columnList, lineList] = [h("div.grid.fields"), h("div.stack.tight")];
  const folded = (title, list) => h("details", { ontoggle: draw }, h("summary", title), list);
  const columnBox = folded(t("What each column means", "各列的含义"), columnList);
  const lineBox = folded(t("The file, row by row", "逐行查看文件"), lineList);
  const restart = action(t("Undo my changes", "撤回全部修改"), () => reread({}), ".small.quiet");
  const body = h("div.stack", trouble, main, columnBox, lineBox, h("div.row", restart));
  const answers = { get: (id) => given[id], set: (more) => reread({ ...given, ...more }) };
  const allow = (isReady) => {
    const button = body.parentElement && $(".row.end .primary", body.parentElement);
    if (button) button.disabled = !isReady;
  };

  /** Nothing can be confirmed until what it would store has been shown. */
  async function reread(next) {
    const own = Object.fromEntries(Object.entries(next).filter(([, value]) => value !== undefined));
    given = own;
    allow(false);
    body.setAttribute("aria-busy", "true");
    try {
      const answer = await ask(own);
      if (given !== own) return;
      read = answer;
      fill(trouble);
      body.removeAttribute("aria-busy");
      draw();
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      const again = action(t("Try again", "重试"), () => reread(given), ".small");
      if (given !== own) return;
      fill(trouble, notice("bad", problem.message, " ", again));
      trouble.scrollIntoView({ block: "center" });
    }
  }

  function draw() {
    if (body.hasAttribute("aria-busy")) return;
    const focused = /** @type {any} */ (document.activeElement);
    const typed = focused?.type === "text" && focused.value !== focused.defaultValue;
    const [name, value] = [focused?.dataset.id, focused?.value];
    const questions = read.questions.map((each) => question(each, answers));
    refill(
      main,
      mistakes(read, answers),
      questions,
      contents(read, answers),
      leftOut(read, answers),
    );
    refill(columnList, columnBox.open && columns(read, answers));
    refill(lineList, lineBox.open && linesOfFile(read, answers));
    // The next cell may be half typed by the time that the last one's answer comes.
    const now = /** @type {any} */ (document.activeElement);
    if (typed && name && now?.dataset.id === name) now.value = value;
    columnBox.hidden = read.columns.length === 0;
    lineBox.hidden = read.lines.length === 0;
    restart.hidden = Object.keys(given).length === 0;
    allow(read.ready);
  }

  /** Somebody else may have stored a record or closed the round since the file was shown. */
  async function storeAsShown() {
    const [own, shown] = [given, read];
    const now = await ask(own);
    if (given !== own) throw new Error(CHANGED);
    if (hasChanged(shown, now)) {
      read = now;
      draw();
      throw new Error(CHANGED);
    }
    return store(upload(file, own));
  }

  const closed = dialog({
    title: file.name,
    body: [
      hint(t("Check what was read. Nothing is stored yet.", "请核对读到的内容，目前尚未保存。")),
      body,
    ],
    action: words,
    look: "file-preview",
    submit: storeAsShown,
  });
  columnBox.open = read.records?.length === 0 && read.questions.length === 0;
  draw();
  return closed;
}
