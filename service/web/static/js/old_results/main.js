// The page that takes ledgers and finished tournaments, and lists the imports.
import { dropZone, failure } from "../console/drop_zone.js";
import { previewThenStore } from "../imports/preview.js";
import { api } from "../lib/api.js";
import { $, badge, fill, h, icon } from "../lib/dom.js";
import { dialog, showProblem } from "../lib/feedback.js";
import { field, number, select } from "../lib/forms.js";
import { untilEnded } from "../lib/jobs.js";
import { day, page, t, when } from "../lib/page.js";
import { action, card, hint, notice } from "../lib/parts.js";
import { overlapsParts } from "./overlaps.js";
import { oldResultsView } from "./preview.js";
import { outcomeWords } from "./words.js";

const KINDS = { ledger: t("Ledger", "旧账"), old_tournament: t("Tournament", "赛事") };
const TAKE_BACK = t("Take back", "撤销导入");

const memberNames = h("datalist", { id: "member-names" });
let shown = new Map();

function summary({ outcomes, new_members: members, unbalanced }) {
  return [
    outcomeWords(outcomes),
    members > 0 && t(`New members: ${members}`, `新会员 ${members} 人`),
    unbalanced > 0 && t(`Not adding up to 0: ${unbalanced}`, `${unbalanced} 条合计不为 0`),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Later ledgers of the same days may have had rows left out in favour of this import's. */
function skippedNotice(id) {
  const { created, first, last } = shown.get(id);
  const names = [...shown.values()]
    .filter((each) => each.kind === "ledger" && !each.withdrawn && each.outcomes.recorded)
    .filter((each) => each.created > created && each.first <= last && each.last >= first)
    .map((each) => each.file_name ?? when(each.created));
  return (
    names.length > 0 &&
    notice(
      "warn",
      t(
        `Some rows of ${names.join(", ")} were left out because their matches were here. Import them again afterwards, or those days may count nowhere.`,
        `${names.join("、")} 里有些成绩因已有对局记录而没有计入。撤销后请重新导入，否则那几天可能没有任何成绩。`,
      ),
    )
  );
}

async function takeBack({ id, file_name: name, counted, shared, outcomes, tournament }) {
  const lost = counted - shared;
  const isTaken = await dialog({
    title: name ?? TAKE_BACK,
    body: [
      h("p", t(`Results that will stop counting: ${lost}.`, `将有 ${lost} 条成绩不再计入。`)),
      shared > 0 &&
        h(
          "p",
          t(
            `Results that stay, since another import has them too: ${shared}.`,
            `另有 ${shared} 条成绩因其他导入中也有而保留。`,
          ),
        ),
      (outcomes.correction || outcomes.removed) &&
        !tournament &&
        h(
          "p",
          t(
            "What it corrected goes back to what it was, unless a later file agrees with it.",
            "它更正过的成绩将恢复原样，除非之后导入的文件也是这样记的。",
          ),
        ),
      tournament && h("p", t("Its matches will be voided.", "这项赛事的对局将全部作废。")),
      skippedNotice(id),
      hint(t("You can import the file again afterwards.", "撤销后可以重新导入这份文件。")),
    ],
    action: TAKE_BACK,
    danger: true,
    submit: () => api.delete(`/imports/${id}`),
  });
  if (isTaken) await refresh();
}

function importView(each) {
  const { id, kind, first, last, tournament, withdrawn } = each;
  const name = each.file_name ?? KINDS[kind];
  const days = first === last ? day(first) : `${day(first)} – ${day(last)}`;
  const gone = each.replaced_by ? t("Replaced", "已被取代") : t("Taken back", "已撤销");
  const file = { href: api.url(`/submissions/${id}/file`), download: true };
  return h(
    "li",
    h(
      "div.row",
      h("b", tournament ? h("a", { href: `/tournaments/${tournament}` }, name) : name),
      badge(KINDS[kind]),
      withdrawn && badge(gone, "bad"),
    ),
    h("div.small", `${days} · ${summary(each)}`),
    h(
      "div.row",
      h("span.grow.muted.small", when(each.created)),
      h("a.button.small", file, icon("download"), t("File", "原文件")),
      !withdrawn && action(TAKE_BACK, () => takeBack(each), ".small"),
    ),
  );
}

async function refresh() {
  const [{ imports }, { rows }] = await Promise.all(
    ["/imports", "/ledger-rows?overlapping=true"].map((path) => api.get(path)),
  );
  fill($("#overlaps"), overlapsParts(rows, refresh));
  $("#overlaps").hidden = rows.length === 0;
  shown = new Map(imports.map((each) => [each.id, each]));
  const nothing = h("li.muted", t("Nothing has been imported yet.", "还没有导入过。"));
  fill($("#imports"), imports.length ? imports.map(importView) : nothing);
}

/** Offers the members' names while one is being mended. */
async function suggestNames() {
  const { members } = await api.get("/members");
  fill(
    memberNames,
    members.map(({ name }) => h("option", { value: name })),
  );
}

/**
 * @param {string} path
 * @param {(form: FormData, query: any) => any} store
 */
function sender(path, store, options = () => ({})) {
  return async (file, onProgress, onAccepted) => {
    const [query, words] = [options(), t("Import", "导入")];
    await suggestNames();
    const accepted = await previewThenStore({
      file,
      path,
      query,
      words,
      onProgress,
      contents: oldResultsView,
      store: (form) => store(form, query),
    });
    if (!accepted) return hint(t("Not imported.", "未导入。"));
    onAccepted();
    const importing = (done, trouble) => onProgress(done, trouble ?? t("Importing…", "正在导入…"));
    const { id, error } = await untilEnded(`/submissions/${accepted.id}`, importing);
    if (error) return failure(error.detail);
    const isKnown = shown.has(id);
    const imported = await api.get(`/imports/${id}`);
    await refresh();
    return notice("good", isKnown ? t("Imported before.", "此前已导入过。") : summary(imported));
  };
}

const ledgerCard = () =>
  card(
    t("A ledger", "旧账"),
    dropZone(
      t("Drop a ledger here, or choose it", "拖入旧账，或点击选择"),
      t(
        "Excel or CSV, with a row for each day or match: the date, and each member's score.",
        "Excel 或 CSV，每天或每场一行：日期和各位会员的得分。",
      ),
      sender("/ledgers", (form) => api.post("/ledgers", form)),
    ),
  );

function tournamentCard() {
  const presets = page.presets.map(({ name, rules }) => [rules.preset, name]);
  const rules = select(null, [["", t("As the file says", "以文件为准")], ...presets]);
  const base = number(null);
  return card(
    t("A finished tournament", "已结束的赛事"),
    dropZone(
      t("Drop its score sheets here, or choose them", "拖入记分表，或点击选择"),
      t(
        "One file with every round and table, as totals or hand by hand.",
        "一个文件包含所有轮次和桌号，只记总分或逐局记录均可。",
      ),
      sender(
        "/old-tournaments",
        (form, query) => api.post("/old-tournaments", form, { query }),
        () => ({ rules: rules.value, base: base.value }),
      ),
    ),
    h(
      "details.small",
      h("summary", t("Options", "选项")),
      h("div.pair", field(t("Rules", "规则"), rules), field(t("Base", "底分"), base)),
    ),
  );
}

fill($("#files"), ledgerCard(), tournamentCard(), memberNames);
refresh().catch(showProblem);
