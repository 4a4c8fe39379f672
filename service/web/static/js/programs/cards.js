// The director's controls for programs and other sites that follow the club.
import { grantsCard } from "../console/grants.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { showProblem, toast } from "../lib/feedback.js";
import { field, plain } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, card } from "../lib/parts.js";

function originsCard() {
  const typed = h("textarea", { rows: 3, spellcheck: "false", disabled: true });
  const show = ({ origins }) => {
    typed.value = origins.join("\n");
    typed.disabled = save.disabled = false; // saving before that would empty the list
  };
  const store = async () => {
    const origins = plain(typed.value)
      .split(/[\s,;]+/)
      .filter(Boolean);
    show(await api.put("/origins", { origins }));
    toast(t("Saved", "已保存"));
  };
  const save = action(t("Save the sites", "保存网站列表"), store, "", { disabled: true });
  api.get("/origins").then(show, showProblem);
  return card(
    t("Other sites", "其他网站"),
    field(
      t("Sites whose pages may call the API", "允许调用 API 的网站"),
      typed,
      t(
        "One a line, such as https://club.example.org. They still need a token for whatever is " +
          "not published.",
        "每行一个，如 https://club.example.org。读取未公开的内容仍然需要令牌。",
      ),
    ),
    h("div.row", save),
  );
}

export function programCards() {
  const spectators = grantsCard({
    title: t("Spectators and programs", "观众与程序"),
    meaning: t(
      "A link made here reads every tournament and finished hand, and can change nothing.",
      "在这里生成的链接可以查看所有赛事和已结束的各局，但不能做任何修改。",
    ),
    roles: ["spectator"],
    listed: ["spectator"],
    scope: {},
  });
  return [spectators.element, originsCard()];
}
