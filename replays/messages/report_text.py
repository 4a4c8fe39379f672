"""A match's report as text that a referee can read aloud."""

from collections.abc import Iterable, Iterator

from events.text import Language, Text, listed
from replays.engine.hand_state import HandState
from replays.match.calls import reported_names
from replays.match.state import MatchState
from replays.messages.diagnoses import diagnosis_lines
from replays.messages.options import house_rule_words
from replays.messages.terms import EVIDENCE, INCIDENTS, UNCHECKED, figures, filled, grouped, who
from replays.views.explanation import explain
from replays.views.explanation_types import Explanation
from replays.views.report_types import FindingReport, HandReport, Report

_OUTCOMES = {
    "exhausted": Text("Exhausted: nobody pays.", "流局，不计分。"),
    "unfinished": Text("No valid ending was recorded.", "没有记录到有效的结局。"),
}
# A name from a file must not be able to move the cursor or forge a line of the report.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), 0x2028, 0x2029, 0x202E], "\ufffd")


def printable(lines: Iterable[str]) -> str:
    safe = [line if line.isprintable() else line.translate(_CONTROLS) for line in lines]
    return "\n".join([*safe, ""])


def match_lines(audit: MatchState, report: Report, language: Language) -> Iterator[str]:
    yield heading(report).say(language)
    yield from (f"  {note}" for note in report.notes)
    for table in audit.hands:
        findings = [finding for finding in report.findings if finding.hand == table.number]
        yield ""
        yield from hand_lines(audit, table, findings, language)
    yield ""
    for finding in report.findings:
        if finding.hand is None or finding.hand > len(audit.hands):
            yield _finding(finding).say(language)
    yield from (line.say(language) for line in _reviews(audit, report))
    yield from (line.say(language) for line in _closing(report))


def hand_lines(
    audit: MatchState, table: HandState, findings: Iterable[FindingReport], language: Language
) -> Iterator[str]:
    explained = explain(audit, table, language)
    hand, names = explained.result, audit.names(table.number)
    yield _hand_heading(hand, names).say(language)
    yield "  " + _outcome(explained, names).say(language)
    if explained.groups:
        yield "    " + grouped(explained.groups, language)
    if explained.factors:
        yield "    " + " · ".join(f"{f.title} ×{f.factor}" for f in explained.factors)
    yield from (f"    {liability.text}" for liability in explained.liabilities)
    yield from (f"    {transfer.text}" for transfer in explained.transfers)
    for finding in findings:
        yield "  " + _finding(finding).say(language)
        if finding.why is not None:
            yield from (f"    {line}" for line in diagnosis_lines(finding.why, language))
    if explained.slip is not None:
        yield "    " + Text("Likely slip: ", "可能的原因：").say(language) + explained.slip.text
    if hand.official != hand.payments:
        template = Text("  What counts: {official}", "  正式记分：{official}")
        yield filled(template, official=figures(names, hand.official)).say(language)
    if hand.unchecked:
        yield "  " + _unchecked(hand.unchecked).say(language)
    if hand.assumed:
        template = Text("  Wildcards held, as assumed: {n}.", "  按手中有 {n} 张财神计算。")
        yield filled(template, n=hand.assumed["wildcards"]).say(language)


def heading(report: Report) -> Text:
    en, zh = (house_rule_words(report.house_rules, language) for language in ("en", "zh"))
    house = Text(f" ({'; '.join(en)})", f"（{'；'.join(zh)}）") if report.house_rules else ""
    return filled(
        Text(
            "{file}: {players} · {rules} rules{house} · base {base}",
            "{file}：{players} · {rules} 规则{house} · 底分 {base}",
        ),
        file=" · ".join(filter(None, [report.file, report.title])),
        players=listed(who(report.players, seat) for seat in range(4)),
        rules=report.rules,
        house=house,
        base=report.base,
    )


def _hand_heading(hand: HandReport, names: list[str]) -> Text:
    parts = [Text(f"Hand {hand.hand}", f"第 {hand.hand} 局")]
    if hand.dealer is not None:
        parts.append(filled(Text("{who} deals", "{who}坐庄"), who=who(names, hand.dealer)))
    if hand.streak is not None and hand.streak > 1:
        parts.append(Text(f"streak {hand.streak}", f"连续第 {hand.streak} 庄"))
    parts.append(EVIDENCE[hand.evidence])
    if hand.voided:
        parts.append(Text("voided", "已作废"))
    return Text(" · ".join(part.en for part in parts), " · ".join(part.zh for part in parts))


def _outcome(explained: Explanation, names: list[str]) -> Text:
    hand = explained.result
    if hand.outcome != "win":
        return _OUTCOMES[hand.outcome]
    if hand.name is None and not any(hand.payments):
        template = Text("{who} wins, at no known price.", "{who}胡牌，分数不明。")
    elif hand.name is None:
        template = Text("{who} wins; the score counts as written.", "{who}胡牌，按所记分数计。")
    elif explained.capped_from:
        template = Text(
            "{who} wins: {name}, ×{whole} capped at ×{n}",
            "{who}胡牌：{name}，{whole} 倍，封顶 {n} 倍",
        )
    else:
        template = Text("{who} wins: {name}, ×{n}", "{who}胡牌：{name}，{n} 倍")
    name = Text(f"{hand.name} ({hand.name_zh})", f"{hand.name_zh}")
    winner, whole = who(names, hand.winner), explained.capped_from or 0
    return filled(template, who=winner, name=name, n=hand.multiplier, whole=whole)


def _finding(finding: FindingReport) -> Text:
    line = f"✗ {finding.code}: {finding.message}"
    if finding.settled_by is None:
        return Text(line, line)
    step = finding.settled_by
    return Text(
        f"{line} Settled by the ruling at step {step}.", f"{line}已由第 {step} 步的裁定处理。"
    )


def _unchecked(codes: list[str]) -> Text:
    what = listed(UNCHECKED[code] for code in codes)
    return filled(Text("Not checked: {what}.", "未核对：{what}。"), what=what)


def _reviews(audit: MatchState, report: Report) -> Iterator[Text]:
    def state(settled_by: int | None) -> Text:
        return Text("settled", "已处理") if settled_by else Text("awaits a referee", "待裁判处理")

    for incident, name in zip(report.incidents, reported_names(audit), strict=True):
        points, note = incident.points, incident.note
        yield filled(
            Text(
                "Incident ({state}): {who}, {what}{points}{note}",
                "情况（{state}）：{who}{what}{points}{note}",
            ),
            state=state(incident.settled_by),
            who=name or who(report.players, incident.seat),
            what=INCIDENTS[incident.kind],
            points=Text(f", penalty noted {points}", f"，记罚 {points} 分") if points else "",
            note=Text(f": {note}", f"：{note}") if note else "",
        )
    for dispute in report.disputes:
        template = Text(
            "Dispute at step {step} ({state}): {reason}", "第 {step} 步申诉（{state}）：{reason}"
        )
        yield filled(
            template, step=dispute.step, state=state(dispute.settled_by), reason=dispute.reason
        )
    for ruling in report.rulings:
        yield filled(
            Text(
                "Step {step}{revoked}: {summary}: {reason}",
                "第 {step} 步{revoked}：{summary}：{reason}",
            ),
            step=ruling.step,
            revoked=Text(" (revoked)", "（已撤销）") if ruling.revoked_by else "",
            summary=ruling.summary,
            reason=ruling.reason,
        )
        yield from (Text(f"  {change}", f"  {change}") for change in ruling.changes)


def _closing(report: Report) -> Iterator[Text]:
    yield filled(
        Text("Totals: {sums}", "总分：{sums}"), sums=figures(report.players, report.totals)
    )
    if report.official_totals != report.totals:
        template = (
            Text("Official until a ruling: {sums}", "裁定前的正式总分：{sums}")
            if report.provisional
            else Text("Official totals: {sums}", "正式总分：{sums}")
        )
        yield filled(template, sums=figures(report.players, report.official_totals))
    if report.unchecked:
        yield _unchecked(report.unchecked)
    count = len(report.findings)
    if count:
        plural = "s" if count > 1 else ""
        yield Text(f"Verdict: flagged, {count} finding{plural}.", f"结论：发现 {count} 处问题。")
    else:
        yield Text("Verdict: clean.", "结论：未发现问题。")
