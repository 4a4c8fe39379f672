// Findings, incidents, disputes and rulings, and the form that opens a dispute.
import { api } from "../lib/api.js";
import { badge, h } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { page, t } from "../lib/page.js";
import { authorName, handName, OPEN_WORDS } from "../lib/words.js";
import { shrink } from "../photos/shrink.js";
import { MATCH, stepLabel } from "../table/match.js";

export function reviewList(source, href) {
  const { report } = source;
  const stepLink = (step) =>
    h("a", { href: href({ step }), "data-step": step }, t(`Step ${step}`, `第 ${step} 步`));
  const status = ({ settled_by: ruling }) =>
    ruling
      ? badge(t("Ruled on", "已裁定"), "good")
      : badge(t("Awaits a referee", "待裁定"), "warn");
  const item = (kind, { hand }, step, mark, ...words) =>
    h(
      "li",
      h(
        "div.row.small",
        h("b", kind),
        hand && h("a", { href: href({ hand }), "data-hand": hand }, handName(hand)),
        step && stepLink(step),
        mark,
      ),
      h("p.small", words),
    );
  const why = (finding) => finding.why && h("span.under", finding.why.text);
  const by = (name) => name && h("span.muted", ` — ${authorName(name)}`);
  const photo = ({ step, photo: digest }) =>
    digest &&
    page.seesAll && [
      " ",
      h(
        "a",
        { href: api.url(`${MATCH}/disputes/${step}/photo`), target: "_blank" },
        t("Photo", "照片"),
      ),
    ];
  const items = [
    ...report.findings.map((one) =>
      item(t("Finding", "问题"), one, stepLabel(one), status(one), one.message, why(one)),
    ),
    ...report.incidents.map((one, at) =>
      item(
        t("Call", "呼叫"),
        one,
        stepLabel(one),
        status(one),
        [source.reported[at], page.terms.incidents[one.kind], one.note].filter(Boolean).join(" · "),
      ),
    ),
    ...report.disputes.map((one) =>
      item(
        t("Dispute", "申诉"),
        one,
        one.about_step && stepLabel({ step: one.about_step, index: one.about_index }),
        status(one),
        one.reason,
        by(one.by),
        photo(one),
      ),
    ),
    ...report.rulings.map((one) =>
      item(
        t("Ruling", "裁定"),
        one,
        stepLabel(one),
        one.revoked_by && badge(t("Revoked", "已撤销")),
        h(one.revoked_by ? "s" : "span", one.summary, t(": ", "："), one.reason),
        by(one.by),
        one.changes.map((words) => h("span.under.muted", words)),
      ),
    ),
  ];
  return items.length
    ? h("ul.plain.matters", items)
    : h("p.muted.small", t("Nothing has been flagged or disputed.", "没有发现问题，也没有申诉。"));
}

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").pop());
    reader.onerror = () => reject(new Error(t("The photo cannot be read.", "无法读取这张照片。")));
    reader.readAsDataURL(file);
  });
}

/**
 * `about` is a `hand`, a `step` and `index`, or nothing for the whole match.
 * @param {{ hand?: number, step?: number, index?: number }} about
 */
export async function openDispute(about, subject) {
  const reason = h("textarea", { rows: 4, maxlength: 2000, required: true });
  const photo = h("input", { type: "file", accept: "image/*" });
  const isSent = await dialog({
    title: page.playerName
      ? t(`Dispute as ${page.playerName}`, `以${page.playerName}的身份提出申诉`)
      : t("Dispute", "提出申诉"),
    body: [
      h("p.notice", subject),
      field(t("What is wrong?", "哪里不对？"), reason, OPEN_WORDS),
      field(
        t("Photo, if you have one", "照片（可不填）"),
        photo,
        t("Only referees and you can see it.", "只有裁判和你本人能看到。"),
      ),
    ],
    action: t("Send to the referee", "提交给裁判"),
    submit: async () => {
      const [file] = photo.files;
      const body = {
        ...about,
        reason: reason.value,
        photo: file && (await inBase64(await shrink(file))),
      };
      await api.post(`${MATCH}/disputes`, body, file && { timeout: 0 });
    },
  });
  if (isSent)
    toast(
      t(
        "Sent. The score is provisional until a referee rules.",
        "已提交。裁判裁定之前，成绩为暂定。",
      ),
    );
}
