// Restores a backup into an installation that holds no record yet.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dialog } from "../lib/feedback.js";
import { field } from "../lib/forms.js";
import { page, t } from "../lib/page.js";
import { action, card, hint, notice } from "../lib/parts.js";

const TITLE = t("Restore a backup", "恢复备份");

async function send(file, status) {
  if (file.size > page.max_backup_bytes) {
    throw new Error(t("This file is too large to restore here.", "文件过大，无法在此恢复。"));
  }
  const onProgress = (share) => {
    status.textContent =
      share < 1
        ? t(`Sending: ${Math.floor(100 * share)}%`, `正在上传：${Math.floor(100 * share)}%`)
        : t("Checking and restoring. Keep this page open.", "正在核验并恢复，请勿关闭此页。");
  };
  return api
    .post("/restores", /** @type {Blob} */ (file), { onProgress })
    .finally(() => (status.textContent = ""));
}

async function restore() {
  const input = h("input", { type: "file", required: true });
  const status = h("p.hint", { role: "status" });
  const restored = await dialog({
    title: TITLE,
    body: [field(t("Backup file", "备份文件"), input), status],
    action: t("Restore", "恢复"),
    submit: () => send(input.files[0], status),
  });
  if (!restored) return;
  const { records, damaged } = restored;
  await dialog({
    title: t("Restored", "已恢复"),
    body: [
      notice(
        damaged.length ? "bad" : "good",
        t(
          `Records checked: ${records}. Damaged: ${damaged.length}.`,
          `已核验 ${records} 份记录，其中 ${damaged.length} 份受损。`,
        ),
        damaged.length > 0 && h("p.small", damaged.join(", ")),
      ),
      h(
        "p",
        t(
          "The links and cards in the backup do not work until you review them, which comes next.",
          "备份中的登录链接和桌卡须经你复核才能使用，下一步就是复核。",
        ),
      ),
    ],
  });
  location.assign("/links/review");
}

const startingAfresh = (folder) =>
  hint(
    t(
      `To go back to a backup on this computer: download it, stop Caishen, rename the folder ${folder}, and open Caishen again.`,
      `如需在本机退回到某份备份：先下载它，关闭财神，给文件夹 ${folder} 改个名字，再重新打开财神。`,
    ),
  );

export function restoreCard(refusal, app) {
  if (refusal) {
    return card(
      TITLE,
      h("p.muted", refusal),
      app && h("div.scroll", startingAfresh(app.data_folder)),
    );
  }
  const meaning = t(
    "Moving from another computer? Restore its backup before you record anything here.",
    "换了电脑？请先恢复原来的备份，再开始记录。",
  );
  return card(
    TITLE,
    h(
      "div.row.spread",
      h("p", meaning),
      action(t("Choose a backup", "选择备份文件"), restore, ".primary"),
    ),
  );
}
