// Adding many members at once, from a sheet or a pasted list.
import { playersView } from "../console/roster_preview.js";
import { previewThenStore } from "../imports/preview.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { notice } from "../lib/parts.js";
import { COMMA } from "../lib/words.js";

const addFile = (file) =>
  previewThenStore({
    file,
    path: "/members/list",
    words: t("Add", "添加"),
    contents: (read, answers) => playersView(read, answers, () => t("a member", "已是会员")),
    store: (form) => api.post("/members/list", form),
  });

/** Gives what to tell the director, or nothing if it is dismissed. */
export async function addList() {
  const [list, chooser] = [h("textarea", { rows: 8 }), h("input", { type: "file" })];
  const added = await dialog({
    title: t("Add a list of members", "导入会员名单"),
    body: [
      field(
        t("Paste a list", "粘贴名单"),
        list,
        t(
          "A name on each line, a WeChat sign-up, or rows from Excel under Name, Number and Team.",
          "每行一个姓名、微信接龙，或从 Excel 复制的“姓名、会员号、队伍”各列均可。",
        ),
      ),
      field(t("Or choose an Excel or CSV file", "或选择 Excel、CSV 文件"), chooser),
    ],
    action: t("Read the list", "读取名单"),
    submit: async () => {
      if (!chooser.files[0] && !list.value.trim()) {
        throw new Error(t("Paste a list or choose a file.", "请粘贴名单或选择文件。"));
      }
      const file = chooser.files[0] ?? new File([list.value], t("Pasted list", "粘贴的名单"));
      const outcome = await addFile(file);
      if (!outcome) throw new Error(t("Nobody was added.", "没有添加任何人。"));
      return outcome;
    },
  });
  if (!added) return null;
  const [fresh, known] = [added.new.length, added.known.length];
  return [
    notice(
      "good",
      t(`New members: ${fresh}. `, `新增会员 ${fresh} 人。`),
      known > 0 && t(`Members already: ${known}.`, `另有 ${known} 人已是会员。`),
    ),
    added.unnumbered.length > 0 &&
      notice(
        "warn",
        t(
          "The list's number was somebody else's for: ",
          "以下会员的会员号已被他人使用，未予登记：",
        ),
        added.unnumbered.join(COMMA),
      ),
  ];
}
