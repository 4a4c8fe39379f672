// Whether a casual game counts, and which members its names are where that is in doubt.
import { api } from "../lib/api.js";
import { $, fill, h } from "../lib/dom.js";
import { showProblem } from "../lib/feedback.js";
import { check, field, select } from "../lib/forms.js";
import { t } from "../lib/page.js";

export const MEMBER_LIST = "member-names";

const described = ({ name, number, team }) =>
  [name, number && `#${number}`, team].filter(Boolean).join(" · ");

function question({ index, name, candidates, may_be_new: mayBeNew }) {
  const choices = [
    ["", t("Choose…", "请选择…")],
    ...candidates.map((member) => [member.id, described(member)]),
    ...(mayBeNew ? [["new", t(`A new member, ${name}`, `新会员“${name}”`)]] : []),
  ];
  const about = { "data-index": index, "data-name": name };
  return field(t(`Who is ${name}?`, `“${name}”是哪位？`), select(null, choices, "", about));
}

/** `read(names)` gives the request's part. `ask(problem)` shows a refusal's questions. */
export function countingFields() {
  const [names, questions] = [h("datalist", { id: MEMBER_LIST }), h("div.pair", { hidden: true })];
  const box = check(
    t("It counts", "计入成绩"),
    { name: "counted", onchange: showQuestions },
    t(
      "For seasons, records and ratings. The four are matched to members by name.",
      "计入赛季、个人战绩和等级分。四人按姓名对应到会员。",
    ),
  );
  const isCounted = () => $("input", box).checked;
  const option = (member) => h("option", { value: member.name });
  api.get("/members").then(({ members }) => fill(names, members.map(option)), showProblem);

  function showQuestions() {
    questions.hidden = !isCounted() || !questions.hasChildNodes();
  }

  /** An answer holds only for the name that it was given for. */
  function answerTo(name, index) {
    const asked = $(`[data-index="${index}"]`, questions);
    return (asked?.dataset.name === name && asked.value) || null;
  }

  function ask(problem) {
    for (const doubt of problem.code === "identity_unclear" ? problem.questions : []) {
      $(`[data-index="${doubt.index}"]`, questions)?.closest("label")?.remove();
      questions.append(question(doubt));
    }
    showQuestions();
    throw problem;
  }

  const read = (typed) => (isCounted() ? { members: typed.map(answerTo) } : {});
  return { element: h("div.stack.tight", box, questions, names), read, ask };
}
