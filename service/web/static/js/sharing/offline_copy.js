// The link that downloads a tournament or a club night as one file.
import { api } from "../lib/api.js";
import { h, icon } from "../lib/dom.js";
import { toast } from "../lib/feedback.js";
import { t } from "../lib/page.js";

const MAKING = t(
  "Making the file. A whole day takes a little while the first time.",
  "正在生成文件。对局较多时，第一次需要稍等片刻。",
);

export const offlineCopyLink = (id, look = "") =>
  h(
    `a.button.no-print${look}`,
    { href: api.url(`/tournaments/${id}/site`), download: true, onclick: () => toast(MAKING) },
    icon("download"),
    t("Download an offline copy", "下载离线网页"),
  );
