// The button that turns a summary into a picture, and into text for a chat.
import { h, icon } from "../lib/dom.js";
import { dialog, toast } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { action, hint, notice } from "../lib/parts.js";
import { picturesOf } from "./picture.js";

/**
 * What is shared. `caveat` says why the figures may change, and heads both forms.
 * The picture has `columns` and `rows`, and the text has `lines` in their place.
 * `reminder` is for whoever shares it, and goes into neither.
 * @typedef {{title: string, subtitle: string, caveat?: any, reminder?: any, notes?: any[],
 *   columns: {heading: string, isWide?: boolean, isFigure?: boolean}[], rows: string[][],
 *   lines: string[], groups?: any[], wildcard?: string}} Summary
 */

export const SHARE_TEAMS = t("Share the teams", "分享团体排名");
const IN_WECHAT = navigator.userAgent.includes("MicroMessenger");
// Without a left-to-right mark after such a name, the figures beside it would show in reverse.
const RIGHT_TO_LEFT = /[\u0590-\u08ff]+(?: [\u0590-\u08ff]+)*/g;

/** Chats use a proportional font, so nothing is lined up in columns. @param {Summary} summary */
function textOf({ title, subtitle, caveat, lines, notes = [] }) {
  const head = [t(title, `【${title}】`), subtitle, caveat && `⚠ ${caveat}`];
  return [head, lines, notes]
    .map((part) => part.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n")
    .replace(RIGHT_TO_LEFT, "$&\u200e");
}

/** Plain HTTP has no `navigator.clipboard`. */
function copy(area) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, area.value.length);
  if (document.execCommand("copy")) toast(t("Copied.", "已复制，可以去粘贴了。"));
  else toast(t("The text is selected: copy it yourself.", "文字已选中，请长按复制。"), "bad");
}

/** @param {Summary} summary */
async function share(summary) {
  const pictures = await picturesOf(summary);
  const name = `${summary.title} ${summary.subtitle}`;
  const area = h("textarea", { readonly: true, rows: 5, "aria-label": t("As text", "文字版") });
  const numberOf = (at) => (pictures.length > 1 ? ` ${at + 1}` : "");
  const saving = (href, at) =>
    h(
      "a.button",
      { href, download: `${name}${numberOf(at)}.png` },
      icon("download"),
      t("Save the picture", "保存图片") + numberOf(at),
    );
  dialog({
    title: t("Share", "分享"),
    body: [
      summary.reminder && notice("warn", summary.reminder),
      h(
        "div.row",
        h(
          "button.primary",
          { type: "button", onclick: () => copy(area) },
          t("Copy the text", "复制文字"),
        ),
        !IN_WECHAT && pictures.map(saving),
      ),
      hint(
        t("On a phone, hold the picture to save or send it.", "手机上长按图片，即可保存或发送。"),
      ),
      pictures.map((src, at) =>
        h("img", { src, alt: name + numberOf(at), style: { width: "100%" } }),
      ),
      area,
    ],
  });
  area.value = textOf(summary);
}

/** @param {() => Summary | Promise<Summary>} summarise is called at each tap */
export const shareButton = (summarise, words = t("Share", "分享"), look = "") =>
  action([icon("share"), words], async () => share(await summarise()), `.no-print${look}`);
