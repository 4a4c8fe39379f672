// Everything that was decided, by whom and when.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t, when } from "../lib/page.js";
import { action, card, dataTable } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { authorName, CASUAL } from "../lib/words.js";
import { roundName, tableName } from "../tournament/words.js";
import { AT, entrant, tournament } from "./state.js";

const AT_A_TIME = 15;
const KINDS = {
  configured: t("Setup saved", "保存设置"),
  entered: t("Entry", "登记选手"),
  withdrew: t("Withdrawal", "退赛"),
  returned: t("Brought back", "恢复参赛"),
  planned: t("Seating drawn", "排座"),
  reseated: t("Seating changed", "调整座位"),
  opened: t("Round opened", "开始本轮"),
  cancelled: t("Opening taken back", "撤销开赛"),
  start: t("Clock started", "开始计时"),
  pause: t("Clock paused", "暂停计时"),
  extend: t("Extra time", "加时"),
  closed: t("Round closed", "结束本轮"),
  forfeited: t("Forfeit", "弃权"),
  penalised: t("Penalty", "处罚"),
  revoked: t("Penalty or forfeit taken back", "撤销处罚或弃权"),
  casual: CASUAL,
  uploaded: t("Upload", "上传文件"),
  reaudited: t("Re-audit", "全面复核"),
  edition: t("Edition published", "发布成绩"),
};

function what(event) {
  const details = [
    event.round && roundName(tournament.rounds[event.round - 1] ?? event),
    event.table && tableName(event.table),
    event.name ?? entrant(event.player)?.label,
    event.minutes && t(`${event.minutes} minutes`, `${event.minutes} 分钟`),
    event.reason ?? event.decision,
  ]
    .filter(Boolean)
    .join(" · ");
  const file =
    event.sha256 &&
    h(
      "a",
      { href: api.url(`${AT}/files/${event.sha256}`) },
      event.file ?? event.sha256.slice(0, 8),
    );
  return [KINDS[event.action ?? event.type], " ", h("span.muted", details), " ", file];
}

export function logCard() {
  const [list, title] = [h("div.stack.tight.small"), t("Log", "操作记录")];
  let events = [];
  let shown = AT_A_TIME;

  function draw() {
    const more = () => {
      shown *= 4;
      draw();
    };
    refill(
      list,
      dataTable(
        title,
        [
          [t("When", "时间"), (event) => event.at && when(event.at), "muted"],
          [t("What", "事项"), what],
          [t("By", "操作人"), ({ by }) => by && authorName(by), "muted wide-only"],
        ],
        events.slice(-shown).reverse(),
      ),
      events.length > shown && action(t("Earlier", "更早的记录"), more, ".small"),
    );
  }

  async function update() {
    const after = events.length;
    const news = await api.get(`${AT}/events`, { after });
    events = [...events.slice(0, after), ...news.events];
    draw();
  }
  return { element: card(title, list), update };
}
