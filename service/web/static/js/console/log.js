// Everything that was decided, by whom and when.
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t, when } from "../lib/page.js";
import { action, card, dataTable } from "../lib/parts.js";
import { refill } from "../lib/redraw.js";
import { authorName } from "../lib/words.js";
import { AT } from "./state.js";

const AT_A_TIME = 15;

function what(event) {
  const file =
    event.sha256 &&
    h("a", { href: api.url(`${AT}/files/${event.sha256}`) }, event.file ?? t("the file", "文件"));
  const [kind, ...details] = event.line.split(" · ");
  return [kind, " ", h("span.muted", details.join(" · ")), " ", file];
}

export function logCard() {
  const [list, title] = [h("div.stack.tight.small"), t("Log", "操作记录")];
  /** @type {any[]} */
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
    const told = news.events.map((event, index) => ({ ...event, line: news.lines[index] }));
    events = [...events.slice(0, after), ...told];
    draw();
  }
  return { element: card(title, list), update };
}
