"""Puts a finding into a player's words: who did what, which rule, and where in the file."""

from events.text import Text, listed
from events.transcript import NOWHERE
from replays.engine.addresses import Address, index_of, label, step_of
from replays.engine.findings import Finding
from replays.engine.hand_state import HandState
from replays.match.state import MatchState
from replays.messages.faults import CASES, RULES, RULING_FIELDS
from replays.messages.patterns import hand_name
from replays.messages.terms import figures, filled, named, who


def place_of(audit: MatchState, address: Address) -> int:
    return NOWHERE if index_of(address) else audit.transcript.place(step_of(address))


def message(audit: MatchState, finding: Finding) -> Text:
    what, rule, where = happening(audit, finding), RULES[finding.code], _where(audit, finding)
    return Text(f"{what.en} {rule.en} ({where.en})", f"{what.zh}{rule.zh}（{where.zh}）")


def happening(audit: MatchState, finding: Finding) -> Text:
    names = audit.names(finding.hand) if finding.hand else audit.players
    case, _, field = finding.case.partition(":")
    key = case if case == "hidden" else f"{finding.code}:{case}".rstrip(":")
    values: dict[str, Text | int | str] = {
        "who": who(names, finding.seat),
        "other": who(names, finding.other),
        "tiles": named(finding.kinds),
        "tile": named(finding.kinds[:1]),
        "second": named(finding.kinds[1:2]),
        "earlier": label(finding.earlier),
        "field": RULING_FIELDS.get(field, ""),
        "stated": figures(names, finding.figures[:4]),
        "summed": figures(names, finding.figures[4:]),
        **dict(zip("nm", finding.figures, strict=False)),
    }
    table = _scored_table(audit, finding)
    if table is not None and table.score is not None:
        values["written"] = figures(names, table.score.payments)
        values["computed"] = figures(names, table.payments)
        values["winner"] = who(names, table.winner)
        values["multiplier"] = table.multiplier
        values.setdefault("n", table.score.multiplier or 0)
        values["name"] = hand_name(table.readings) if table.readings else ""
    return filled(CASES[key], **values)


def _scored_table(audit: MatchState, finding: Finding) -> HandState | None:
    is_hands_score = finding.code == "score_mismatch" and finding.hand
    return audit.hands[finding.hand - 1] if is_hands_score else None


def _where(audit: MatchState, finding: Finding) -> Text:
    source, place = audit.transcript.source, place_of(audit, finding.address)
    if source is None or place == NOWHERE:
        step = label(finding.address)
        return Text(f"step {step}", f"第 {step} 步")
    where = source.name(place)
    columns = [source.columns.get(column) for column in _wrong_columns(audit, finding)]
    cells = listed(Text(f"{column}{place}", f"{column}{place}") for column in columns if column)
    if not cells.en:
        return where
    return Text(f"{where.en}, at {cells.en}", f"{where.zh}，单元格 {cells.zh}")


def _wrong_columns(audit: MatchState, finding: Finding) -> list[str]:
    if finding.code == "wrong_dealer":
        return ["dealer"]
    if finding.code == "impossible_result":
        return ["liability" if "link" in finding.case else "pattern"]
    if finding.code != "score_mismatch":
        return []
    if finding.case in ("multiplier", "bare_multiplier"):
        return ["multiplier"]
    written, due = finding.figures[:4], finding.figures[4:]
    table = _scored_table(audit, finding)
    if table is not None and table.score is not None:
        written, due = list(table.score.payments), table.payments
    wrong = [seat for seat, points in enumerate(due) if points != written[seat]]
    return [str(seat) for seat in wrong or range(4)]
