// An entry that the service would not take, beside what was entered in the meantime.
import { h } from "../lib/dom.js";
import { language, t } from "../lib/page.js";
import { hint } from "../lib/parts.js";
import { discard, isCall, link, resend } from "./outbox.js";
import { home, tap } from "./stage.js";

const clockTime = (moment) =>
  new Date(moment).toLocaleTimeString(language, { timeStyle: "short", hour12: false });

function column(title, entries) {
  const line = ({ words, at, event }) =>
    h("li", words, " ", (at ?? event) && h("span.muted.small", clockTime(at ?? event.at)));
  return h("section", { "aria-label": title }, h("h3", title), h("ol.plain", entries.map(line)));
}

export function askAboutRefusal({ pad, queue, base }, refused) {
  const problem = link.refused.get(refused.key);
  const isStale = problem.code === "version_conflict";
  const mine = isCall(refused) ? [refused] : queue.filter((entry) => !isCall(entry));
  const theirs = pad.entries.filter((entry) => entry.step > base);
  const button = (words, act, style = "") =>
    tap(words, () => [act(), home()], { class: `large ${style}` });
  const [title, advice] = isStale
    ? [
        t("The sheet changed first", "记录已被抢先改动"),
        t(
          "Yours has not been stored. Is it the same one?",
          "你录入的内容还没有保存。两边是同一条吗？",
        ),
      ]
    : [t("This entry was not stored", "这条记录没有保存"), problem.message];
  const again = isStale
    ? t("Different: add mine after it", "不是同一条：接在后面")
    : t("Try again", "重试");
  const dropFirst = isStale
    ? t("The same: drop mine", "是同一条：丢弃我的")
    : t("Drop it", "丢弃这一条");
  const all = t(`Drop all ${mine.length} of mine`, `丢弃我的全部 ${mine.length} 条`);
  return [
    h("h2", title),
    h("p.notice.warn", { role: "alert" }, advice),
    h(
      "div.sides",
      column(t("This phone", "本机录入"), mine),
      theirs.length > 0 && column(t("Already on the sheet", "已在成绩单上"), theirs),
    ),
    mine.length > 1 && hint(t("You are asked about the first one.", "先处理本机的第一条。")),
    button(dropFirst, () => discard([refused])),
    // An undo or a confirmation would now be about something that its sender never saw.
    (!isStale || refused.event) && button(again, () => resend(isStale ? pad.report.version : base)),
    mine.length > 1 && button(all, () => discard(mine), "aside"),
  ];
}
