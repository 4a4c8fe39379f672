// Merging two members who are one person, and parting them again.
import { api } from "../lib/api.js";
import { badge, fill, h } from "../lib/dom.js";
import { dialog, showProblem } from "../lib/feedback.js";
import { valuesOf } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { about } from "./words.js";

const MOST_OFFERED = 20;
const REASONS = {
  same_name: t("Same name", "同名"),
  variant: t("Variant", "写法不同"),
  same_sound: t("Same sound", "同音"),
};

const described = (member) => [h("b", member.name), h("span.under.muted", about(member))];
const radio = (name, member, checked) =>
  h(
    "label.check",
    h("input", { type: "radio", name, value: member.id, required: true, checked }),
    h("span", described(member)),
  );

/** Gives what to tell the director, or nothing if it is dismissed. */
export async function mergePair(pair) {
  const [first, second] = [...pair].sort((one, other) => other.matches - one.matches);
  const merged = await dialog({
    title: t("Merge two members", "合并会员"),
    body: [
      h(
        "fieldset.stack.tight",
        h("legend", t("Whose name and number stay?", "保留哪一个的姓名和会员号？")),
        radio("kept", first, true),
        radio("kept", second, false),
      ),
      hint(
        t(
          "Their results, seasons and ratings then count as one person's, and the links of either " +
            "act for both. No match is changed, and you can part them again.",
          "合并后，两人的成绩、赛季排名和等级分按同一人计算，任何一方的链接都代表此人。" +
            "对局记录不会改动，之后也可以拆分。",
        ),
      ),
    ],
    action: t("Merge", "合并"),
    submit: (form) => {
      const [kept, other] = valuesOf(form).kept === first.id ? [first, second] : [second, first];
      return api.post(`/players/${kept.id}/merges`, { player: String(other.id) });
    },
  });
  const name = merged?.member.name;
  return (
    merged && [
      notice("good", t(`Merged into ${name}.`, `已合并为${name}。`)),
      merged.warnings.map((words) => notice("warn", words)),
    ]
  );
}

export async function mergeWithAnother(member) {
  let [offered, turn] = [[], 0];
  const list = h("div.choices");
  const label = t("Name, pinyin or number", "姓名、拼音或会员号");
  const input = h("input", {
    type: "search",
    maxlength: 80,
    "aria-label": label,
    placeholder: label,
  });
  async function offer() {
    const own = (turn += 1);
    const { members } = await api.get("/members", { q: input.value, limit: MOST_OFFERED });
    if (own !== turn) return;
    offered = members.filter(({ id }) => id !== member.id);
    fill(
      list,
      offered.map((each) => radio("other", each, false)),
    );
  }
  input.addEventListener("input", () => offer().catch(showProblem));
  await offer();
  const other = await dialog({
    title: t(`Who is ${member.name} too?`, `${member.name}和谁是同一人？`),
    body: [input, list],
    action: t("Next", "下一步"),
    submit: (form) => {
      const chosen = offered.find(({ id }) => id === valuesOf(form).other);
      if (!chosen) throw new Error(t("Choose a member.", "请选择一名会员。"));
      return chosen;
    },
  });
  return other && mergePair([member, other]);
}

export async function part(member, merged) {
  const parted = await dialog({
    title: t(
      `Part ${merged.name} from ${member.name}?`,
      `把${merged.name}从${member.name}中拆分出来？`,
    ),
    body: hint(
      t(
        `Each gets back their own results. What was entered after the merge stays ${member.name}'s.`,
        `两人各自恢复原有的成绩。合并之后报名的赛事和对局仍归${member.name}。`,
      ),
    ),
    action: t("Part", "拆分"),
    submit: () => api.delete(`/players/${member.id}/merges/${merged.id}`),
  });
  return (
    parted &&
    notice("good", t(`${merged.name} is a member again.`, `${merged.name}已恢复为单独的会员。`))
  );
}

/** `run(work)` does a piece of work, and then shows the members anew. */
export function doublesList(doubles, run) {
  const row = ({ members: [one, other], reason }) =>
    h(
      "li",
      h("div.grow", described(one)),
      h("div.grow", described(other)),
      h(
        "div.row",
        badge(REASONS[reason], "warn"),
        action(t("Merge", "合并"), () => run(() => mergePair([one, other])), ".small"),
        action(
          t("Two people", "不是同一人"),
          () =>
            run(async () => {
              await api.post(`/players/${one.id}/namesakes`, { player: String(other.id) });
            }),
          ".small.quiet",
        ),
      ),
    );
  return h("ul.plain.doubles", doubles.map(row));
}
