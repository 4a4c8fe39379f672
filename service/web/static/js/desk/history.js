// What has been decided in a match: its rulings, and the disputes and calls that they closed.
import { badge, h } from "../lib/dom.js";
import { page, t, when } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { authorName, handName, stepName } from "../lib/words.js";
import { rulingPhotos } from "../photos/gallery.js";
import { isOpen } from "../table/match.js";
import { disputePhoto } from "./matters.js";
import { rule } from "./ruling.js";
import { matterBadge } from "./words.js";

function byline({ step, by, at }) {
  const facts = [stepName(step), by && authorName(by), at && when(at)];
  return h("p.muted.small", facts.filter(Boolean).join(" · "));
}

export function rulingHistory({ report, consequences }) {
  const entry = (ruling) => {
    const { step, summary, reason, changes, revoked_by: revokedBy } = ruling;
    const onclick = () => rule({ kind: "revoke", ruling: step });
    const effects = [...changes, ...(consequences[step] ?? [])].map((words) => h("li", words));
    return h(
      "li.past",
      h(
        "div.grow",
        h("p", { class: revokedBy && "revoked" }, h("b", summary)),
        h("p", reason),
        effects.length > 0 && h("ul.changes.small", effects),
        byline(ruling),
        rulingPhotos(step),
      ),
      revokedBy
        ? badge(t("Revoked", "已撤销"), "bad")
        : h("button.small", { type: "button", onclick }, t("Revoke", "撤销")),
    );
  };
  return [
    h("h2", t("Rulings so far", "裁定记录")),
    report.rulings.length
      ? h("ol.plain.entries", report.rulings.map(entry).reverse())
      : hint(t("None yet.", "还没有裁定。")),
  ];
}

/** Voiding a match takes even its open matters off the desk, so they are listed here. */
export function closedMatters({ report: { disputes, incidents, rulings, voided } }) {
  const entry = (matter) => {
    const ruling = rulings.find(({ step }) => step === matter.settled_by);
    return h(
      "li.stack.tight",
      h("div.row", matterBadge(matter), matter.hand && h("b", handName(matter.hand))),
      h("p.said", matter.words),
      matter.photo && disputePhoto(matter.step),
      byline(matter),
      ruling && h("p.notice.small", ruling.summary, t(": ", "："), ruling.reason),
    );
  };
  const callWords = ({ kind, note }) => [page.incidents[kind], note].filter(Boolean).join(" · ");
  const closed = [
    ...disputes.map((each) => ({ ...each, kind: "dispute", words: each.reason })),
    ...incidents.map((each) => ({ ...each, kind: "incident", words: callWords(each) })),
  ]
    .filter((each) => voided || !isOpen(each))
    .sort((a, b) => b.step - a.step);
  return (
    closed.length > 0 && [
      h("h2", t("Closed disputes and calls", "已了结的申诉与呼叫")),
      h("ol.plain.entries", closed.map(entry)),
    ]
  );
}
