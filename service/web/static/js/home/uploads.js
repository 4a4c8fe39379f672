// Files to verify outside any tournament, and the blank sheet to start from.
import { dropZone, failure, tilesField } from "../console/drop_zone.js";
import { previewThenStore } from "../imports/preview.js";
import { recordsView } from "../imports/records.js";
import { api, MAX_PAGE_SIZE, withQuery } from "../lib/api.js";
import { fill, h, icon } from "../lib/dom.js";
import { field, number, select, text } from "../lib/forms.js";
import { untilEnded } from "../lib/jobs.js";
import { page, t } from "../lib/page.js";
import { action, card, hint, notice } from "../lib/parts.js";
import { tryStorage } from "../lib/storage.js";

const MAX_PREVIEW_BYTES = 8 * 2 ** 20;
const MAX_REMEMBERED = 10;
const SENT_KEY = `caishen-uploads:${page.caller.author}`;

async function everyMatch(query, cursor = null) {
  const { matches, next } = await api.get("/matches", { ...query, cursor, limit: MAX_PAGE_SIZE });
  return next ? [...matches, ...(await everyMatch(query, next))] : matches;
}

async function outcome({ id, error, matches }) {
  if (error?.code === "unreadable_file")
    return [
      failure(error.detail),
      hint(t("None of its matches was kept.", "文件中的对局均未保存。")),
    ];
  if (error) return failure(error.detail);
  const query = { submission: id, verdict: "flagged" };
  // A match that was here already is not listed under this submission.
  const found =
    matches.length === 1 ? [await api.get(`/matches/${matches[0]}`)] : await everyMatch(query);
  const flagged = found.filter(({ verdict }) => verdict === "flagged");
  const isClean = flagged.length === 0;
  const all = matches.length === 1 ? `/matches/${matches[0]}` : `/matches?submission=${id}`;
  const faults =
    flagged.length === 1 ? `/matches/${flagged[0].id}?at=fault` : withQuery("/matches", query);
  return notice(
    isClean ? "good" : "warn",
    t(`Matches read: ${matches.length}. `, `已读取 ${matches.length} 场，`),
    isClean
      ? t("Nothing is flagged. ", "没有发现问题。")
      : t(`Flagged: ${flagged.length}. `, `其中 ${flagged.length} 场有问题。`),
    found[0]?.imported &&
      h(
        "p",
        t("It was signed elsewhere, with the key ", "这份记录由别处签署，公钥为 "),
        h("code", found[0].imported.public_key),
      ),
    h("a", { href: isClean ? all : faults }, t("Open", "查看")),
  );
}

const checked = (id, report) =>
  untilEnded(`/submissions/${id}`, (done, trouble) =>
    report(done, trouble ?? `${t("Checking…", "正在核对…")} ${Math.floor(100 * done)}%`),
  );

/** The files last sent from this tab, so that their outcomes outlast the page. */
const sent = () => JSON.parse(tryStorage(() => sessionStorage.getItem(SENT_KEY)) ?? "[]");

function remember(id, name, replaced = id) {
  const others = sent().filter((each) => each.id !== id && each.id !== replaced);
  const latest = [...others, { id, name }].slice(-MAX_REMEMBERED);
  tryStorage(() => sessionStorage.setItem(SENT_KEY, JSON.stringify(latest)));
}

export function uploadsCard() {
  const presets = page.presets.map(({ name, rules }) => [rules.preset, name]);
  const rules = select(null, [["", t("As the file says", "以文件为准")], ...presets]);
  const [base, tiles] = [number(null), text(null)];

  /** @param {File} file */
  async function send(file, report, onAccepted) {
    const query = { name: file.name, rules: rules.value, base: base.value, tiles: tiles.value };
    const { id } = await api.post("/submissions", file, { query, onProgress: report });
    const isRepeat = sent().some((each) => each.id === id);
    remember(id, file.name);
    onAccepted();
    const ended = await checked(id, report);
    const shown = h("div.stack.tight", await outcome(ended));
    if (isRepeat && !ended.error)
      shown.append(
        hint(t("It was sent before, and is stored once.", "此前已上传过，不会重复保存。")),
      );
    const mend = async () => {
      const mended = await previewThenStore({
        file,
        query,
        path: "/submissions",
        words: t("Check it", "核对"),
        contents: recordsView,
        store: (form) => api.post("/submissions", form, { query }),
      });
      if (!mended) return;
      remember(mended.id, file.name, id);
      fill(shown, await outcome(await checked(mended.id, report)));
    };
    if (ended.error?.code === "unreadable_file" && file.size < MAX_PREVIEW_BYTES)
      shown.append(
        h(
          "div.row",
          action(t("See and mend what was read", "查看并修改读到的内容"), mend, ".small"),
        ),
      );
    return shown;
  }

  const template = (format) =>
    h(
      "a.button.small",
      { href: api.url("/template", { format }), download: true },
      icon("download"),
      format.toUpperCase(),
    );
  return card(
    t("Check a record", "核对记录"),
    dropZone(
      t("Drop files here, or choose them", "拖入文件，或点击选择"),
      t(
        "Logs, score sheets or one match's signed record. A round's records go to its tournament.",
        "牌谱、记分表或单场的签名记录均可。赛事的记录请在对应的轮次中上传。",
      ),
      send,
      sent().map(({ id, name }) => ({ name, show: (report) => checked(id, report).then(outcome) })),
    ),
    h(
      "details.small",
      h("summary", t("Options", "选项")),
      h(
        "div.pair",
        field(t("Rules", "规则"), rules),
        field(t("Base", "底分"), base),
        tilesField(tiles),
      ),
    ),
    h(
      "div.row",
      h("span.small", t("Score-sheet template", "记分表模板")),
      ["xlsx", "csv"].map(template),
    ),
  );
}
