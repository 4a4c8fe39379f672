// Second records: attaching one, and adopting it hand by hand.
import { previewThenStore } from "../imports/preview.js";
import { recordsView } from "../imports/records.js";
import { api } from "../lib/api.js";
import { badge, h, icon } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { last } from "../lib/values.js";
import { handName } from "../lib/words.js";
import { numberField } from "../table/fields.js";
import { MATCH } from "../table/match.js";
import { desk } from "./file.js";
import { recordName } from "./kinds.js";
import { rule } from "./ruling.js";

const MAX_NAME_LENGTH = 100;

function attach() {
  const input = h("input", { type: "file", required: true });
  const first = numberField(t("It starts at hand", "从第几局开始"), 1, { min: 1, required: true });
  const hint = t(
    "A log or score sheet of this match. Where it differs is flagged; it counts only if adopted.",
    "本场的牌谱或记分表。不一致的局会列为问题；只有裁定采用后才会计分。",
  );
  const submit = () => {
    /** @type {File[]} */
    const [file] = input.files;
    const query = { name: file.name.slice(-MAX_NAME_LENGTH), first_hand: first.read() };
    return previewThenStore({
      file,
      query,
      path: `${MATCH}/evidence`,
      words: t("Attach", "附上"),
      contents: recordsView,
      store: (form) => api.post(`${MATCH}/evidence`, form, { query }),
    });
  };
  const body = [h("p.hint", hint), field(t("File", "文件"), input), first];
  dialog({
    title: t("Attach a second record", "附上补充记录"),
    body,
    action: t("Read it", "读取"),
    submit,
  });
}

function recordView(record) {
  const evidence = record.step;
  const differing = desk.file.matters.filter((each) => each.evidence === evidence);
  const button = (words, given) =>
    h("button.small", { type: "button", onclick: () => rule({ evidence, ...given }) }, words);
  const adopt = ({ hand }) =>
    button(t(`Adopt hand ${hand}`, `采用第 ${hand} 局`), { kind: "adopt_evidence", hand });
  const state = differing.length
    ? badge(t(`Differs in ${differing.length}`, `${differing.length} 局不一致`), "warn")
    : badge(t("No open difference", "没有待处理的差异"), "good");
  const span = [...new Set([record.hands[0], last(record.hands)])].map(handName).join(" – ");
  return h(
    "li.stack.tight",
    h("div.row", h("b.name", recordName(record)), h("span.muted.small", span), state),
    h(
      "div.row",
      differing.map(adopt),
      button(t("Adopt all", "全部采用"), { kind: "adopt_evidence" }),
      differing.length > 0 && button(t("Set it aside", "不予采用"), { kind: "let_stand" }),
    ),
  );
}

export function secondRecords() {
  const records = desk.file.second_records;
  return [
    h(
      "div.row.spread",
      h("h2", t("Second records", "补充记录")),
      h("button.small", { type: "button", onclick: attach }, icon("upload"), t("Attach", "上传")),
    ),
    records.length
      ? h("ul.plain.entries", records.map(recordView))
      : h(
          "p.hint",
          t("A video's transcript or the paper sheet, say.", "例如录像整理的牌谱或纸质记分表。"),
        ),
  ];
}
