// Downloads a tournament, a club night or a match as one file, which takes a while to make.
import { api, request } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { showProblem, toast } from "../lib/feedback.js";
import { openModal } from "../lib/modal.js";
import { t } from "../lib/page.js";

const POLL_MS = 1000;
const TITLE = t("Making the file", "正在生成文件");

/** Resolves with whether the file is ready, which it is not if the user stopped waiting. */
async function awaitPacking(ask) {
  let { packed, matches } = await ask();
  if (packed === matches) return true;
  const bar = h("progress", { "aria-label": TITLE });
  const count = h("p", { role: "status" });
  const stop = h(
    "button",
    { type: "button", onclick: () => box.close() },
    t("Later", "稍后再下载"),
  );
  const note = t(
    "It downloads when it is ready. If you leave, the work goes on.",
    "生成后会自动下载。先去做别的也可以，生成不会中断。",
  );
  const box = openModal(
    { "aria-label": TITLE },
    h("div.stack", h("h2", TITLE), count, bar, h("p.hint", note), h("div.row.end", stop)),
  );
  try {
    while (box.isConnected && packed < matches) {
      count.hidden = matches === 1;
      count.textContent = t(
        `${packed} of ${matches} matches`,
        `已完成 ${packed} 场，共 ${matches} 场`,
      );
      if (matches > 1) bar.value = packed / matches;
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      ({ packed, matches } = await ask());
    }
    return box.isConnected;
  } finally {
    if (box.isConnected) box.close();
  }
}

let isUnderWay = false;

/** Takes the click of a link to a `site`, and follows the link once its file is ready. */
export async function downloadWhenReady(event) {
  event.preventDefault();
  if (isUnderWay) return;
  isUnderWay = true;
  const { pathname } = event.currentTarget;
  try {
    if (!(await awaitPacking(() => request("GET", `${pathname}/progress`)))) return;
    const link = h("a", { href: pathname, download: true, hidden: true });
    document.body.append(link);
    link.click();
    link.remove();
    toast(t("The download has started.", "已开始下载。"));
  } catch (problem) {
    showProblem(problem);
  } finally {
    isUnderWay = false;
  }
}

export const offlineCopyLink = (id, look = "") =>
  h(
    `a.button.no-print${look}`,
    { href: api.url(`/tournaments/${id}/site`), "data-waits": true, onclick: downloadWhenReady },
    icon("download"),
    t("Download an offline copy", "下载离线网页"),
  );
