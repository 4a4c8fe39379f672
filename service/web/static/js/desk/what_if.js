// The same record under other rules. Nothing is stored.
import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { busy } from "../lib/feedback.js";
import { t } from "../lib/page.js";
import { isSame } from "../lib/values.js";
import { handName, presetName } from "../lib/words.js";
import { choice, numberField } from "../table/fields.js";
import { byPlayer, figureRow, figureTable, outcomeName } from "../table/figures.js";
import { MATCH } from "../table/match.js";
import { desk, seated } from "./file.js";

function comparison(now, other) {
  const rows = (result, at) => {
    const before = now.hands[at];
    const figures = (each) => byPlayer(each.payments, seated(each.hand));
    const label = (each) => [handName(each.hand), h("div.muted.small", outcomeName(each))];
    if (!before || isSame(before.payments, result.payments)) return null;
    return [
      figureRow(label(before), figures(before), { class: "was" }),
      figureRow(label(result), figures(result)),
    ];
  };
  const totals = [
    figureRow(t("Computed now", "现规则算分"), now.totals),
    figureRow(t("It would be", "换规则后"), other.totals),
  ];
  const known = now.findings.map((finding) => finding.id);
  const fouls = other.findings.filter(
    ({ id, code }) => !known.includes(id) && code !== "score_mismatch",
  );
  return [
    figureTable(now.players, other.hands.map(rows), totals),
    fouls.map((finding) => h("p.notice.warn.small", finding.message)),
  ];
}

export function whatIf() {
  const { report, presets } = desk.file;
  const own = [{ preset: report.rules, ...report.house_rules }, t("This match's", "本场规则")];
  const others = presets.map((preset) => [{ preset }, presetName(preset)]);
  const rules = choice(t("Rules", "规则"), [own, ...others]);
  const base = numberField(t("Base", "底分"), report.base, { min: 1, required: true });
  const cap = numberField(t("Cap", "封顶"), null, { min: 1, placeholder: t("as is", "不变") });
  const button = h("button", t("Compare", "对比"));
  const answer = h("div.stack.tight", { "aria-live": "polite" });
  const compare = async () => {
    const spec = { ...rules.read(), ...(cap.read() && { cap: cap.read() }) };
    const other = await api.get(`${MATCH}/report`, {
      rules: JSON.stringify(spec),
      base: base.read(),
    });
    fill(answer, comparison(desk.file.report, other));
  };
  const onsubmit = (event) => {
    event.preventDefault();
    busy(button, compare);
  };
  return [
    h("h2", t("What if", "换个规则试算")),
    h("form.trial", { onsubmit }, rules, base, cap, button),
    answer,
  ];
}
