// Takes files by drag and drop or by choosing, and shows how each one fares.
import { Problem } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { notice } from "../lib/parts.js";

// A file dropped beside the zone would replace the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (/** @type {any} */ event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}

// Leaving the page would drop the files that the service does not have yet.
const unsent = new Set();
addEventListener("beforeunload", (event) => {
  if (unsent.size > 0) event.preventDefault();
});

export const tilesField = (input) =>
  field(
    t("Tile letters in the file", "文件中的牌名写法"),
    input,
    t("Only if an upload asks for it, as in t=s,5z=P.", "仅在上传提示需要时填写，如 t=s,5z=P。"),
  );

export const failure = (words) => notice("bad lines", words);

/**
 * `send(file, report, onAccepted)` gives what to show for a file. `report(fraction, words)` moves
 * its bar, and `onAccepted()` says that the service will finish the work without this page.
 * Each file sent `earlier` has its `name`, and a `show(report)` that does the same.
 */
export function dropZone(label, meaning, send, earlier = []) {
  const results = h("ul.plain.stack.tight", { "aria-live": "polite" });
  let queue = Promise.resolve();

  function list({ name, show }) {
    const [bar, stage] = [h("progress", { "aria-label": name, value: 0 }), h("span.muted")];
    const outcome = h("div.stack.tight", bar);
    const report = (fraction, words = t("Sending…", "正在上传…")) => {
      bar.value = fraction || 0;
      stage.textContent = words;
    };
    report(0, t("Waiting…", "排队中…"));
    results.prepend(h("li.upload", h("div.row.spread.small", h("b", name), stage), outcome));
    queue = queue.then(async () => {
      try {
        fill(outcome, await show(report));
      } catch (problem) {
        fill(outcome, failure(problem.message));
        // Reported as uncaught, without stopping the files that wait behind this one.
        if (!(problem instanceof Problem)) Promise.reject(problem);
      }
      stage.remove();
    });
  }

  earlier.forEach(list);
  function take(file) {
    unsent.add(file);
    const release = () => unsent.delete(file);
    list({ name: file.name, show: (report) => send(file, report, release).finally(release) });
  }
  const onchange = () => {
    [...input.files].forEach(take);
    input.value = ""; // so that a mended file can be chosen again
  };
  const input = h("input.unseen", { type: "file", multiple: true, onchange });
  const zone = h(
    "label.drop",
    {
      ondragover: () => zone.classList.add("over"),
      ondragleave: () => zone.classList.remove("over"),
      ondrop: ({ dataTransfer }) => {
        zone.classList.remove("over");
        [...dataTransfer.files].forEach(take);
      },
    },
    input,
    h("b", icon("upload"), " ", label),
    h("span.hint", meaning),
  );
  return h("div.stack.tight", zone, results);
}
