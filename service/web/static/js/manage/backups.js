// The backups that the server keeps.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { t, when } from "../lib/page.js";
import { action, card, dataTable, hint, notice } from "../lib/parts.js";

const OCCASIONS = {
  round: t("After play", "赛后"),
  daily: t("Daily", "每日"),
  manual: t("By hand", "手动"),
};

const megabytes = (bytes) => `${Math.max(0.1, bytes / 2 ** 20).toFixed(1)} MB`;

const download = ({ name }) =>
  h("a.button.small", { href: api.url(`/backups/${name}`), download: name }, t("Download", "下载"));

const table = (backups) =>
  dataTable(
    t("Backups", "备份"),
    [
      [t("Time", "时间"), ({ created }) => when(created)],
      [t("Made", "类型"), ({ occasion }) => OCCASIONS[occasion]],
      [t("Size", "大小"), ({ size }) => megabytes(size), "number wide-only"],
      [h("span.unseen", t("File", "文件")), download, "number"],
    ],
    backups,
  );

export function backupsCard({ backups, folder, automatic, failure }, refresh) {
  async function make() {
    await api.post("/backups", undefined, { timeout: 0 }).finally(refresh);
    toast(t("Backed up.", "已备份。"));
  }
  const schedule = automatic
    ? t(
        "Caishen backs up after each round and club night, and once a day. Older backups make way for new ones.",
        "每轮比赛或每次活动结束后，财神都会自动备份，此外每天备份一次。较早的备份会自动清理。",
      )
    : t("Automatic backups are switched off on this server.", "本服务器已关闭自动备份。");
  return card(
    t("Backups", "备份"),
    failure && notice("bad", t("The latest backup failed. ", "最近一次备份失败。"), failure),
    h("div.row.spread", h("p", schedule), action(t("Back up now", "立即备份"), make)),
    backups.length ? table(backups) : h("p.muted", t("There is no backup yet.", "还没有备份。")),
    hint(
      t(
        "Download one to a USB stick now and then, in case this computer is lost. A backup holds the signing key and concealed tiles, so never send it to a group.",
        "请不时下载一份存到 U 盘，以防电脑损坏或丢失。备份中含有签名私钥和未公开的手牌，切勿发到群里。",
      ),
    ),
    h("div.scroll", hint(t("Kept in ", "保存位置："), h("code", folder))),
  );
}
