// Logs and sheets for a round, with what became of each record in them.
import { previewThenStore } from "../imports/preview.js";
import { recordsView } from "../imports/records.js";
import { h } from "../lib/dom.js";
import { text } from "../lib/forms.js";
import { t } from "../lib/page.js";
import { card, notice } from "../lib/parts.js";
import { COMMA } from "../lib/words.js";
import { tableName } from "../tournament/words.js";
import { dropZone, tilesField } from "./drop_zone.js";
import { AT, change } from "./state.js";

const OUTCOMES = {
  recorded: ["good", t("recorded", "已录入")],
  evidence: [
    "warn",
    t(
      "already has a record, so this is kept beside it for the referee",
      "已有记录，这一份已作为补充记录留给裁判比对",
    ),
  ],
  repeat: ["good", t("the same as its record, so nothing changed", "与已有记录相同，未作改动")],
  refused: ["bad", t("not taken", "未能录入")],
};

function filing({ players, outcome, table, match, reason, findings, notes }) {
  const [tone, words] = OUTCOMES[outcome];
  const details = [reason, ...findings.map(({ message }) => message), ...notes].filter(Boolean);
  const isForReferee = findings.length > 0 || outcome === "evidence";
  return notice(
    findings.length ? "warn" : tone,
    h("b", table ? tableName(table) : players.join(COMMA)),
    t(": ", "："),
    words,
    " ",
    isForReferee && h("a", { href: `/desk/${match}` }, t("Open at the desk", "去裁判台")),
    details.length > 0 &&
      h(
        "ul",
        details.map((line) => h("li", line)),
      ),
  );
}

export function uploadZone(number, table) {
  const tiles = text(null);
  /** @param {File} file */
  async function send(file, report) {
    const onProgress = (sent) => report(sent, sent < 1 ? undefined : t("Reading…", "正在读取…"));
    const query = { name: file.name.slice(-100), table, tiles: tiles.value };
    const upload = await previewThenStore({
      file,
      query,
      onProgress,
      path: `${AT}/rounds/${number}/uploads`,
      words: t("Store", "录入"),
      contents: recordsView,
      store: (form) => change("post", `/rounds/${number}/uploads`, form, { query }),
    });
    return (
      upload?.records.map(filing) ?? notice("warn", t("Nothing was stored.", "没有录入任何内容。"))
    );
  }
  return [
    dropZone(
      t("Drop logs or score sheets here, or choose them", "拖入牌谱或记分表，或点击选择"),
      t("Each record finds its table by the players' names.", "系统按选手姓名自动对应到各桌。"),
      send,
    ),
    h("details.small", h("summary", t("Options", "选项")), tilesField(tiles)),
  ];
}

export function roundUploads(number) {
  const element = card(t("Upload this round's records", "上传本轮记录"), uploadZone(number));
  element.classList.add("no-print");
  return element;
}
