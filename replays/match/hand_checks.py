"""Findings on a hand that rest on the whole match: on its length, its round and its rulings."""

from events.play import DEFAULT_HANDS, Match
from replays.engine.findings import NOBODY, Finding
from replays.engine.hand_state import OVER, HandState
from replays.match.decisions import Decisions
from replays.match.table_figure import written_or_computed


def is_complete(table: HandState) -> bool:
    """Whether it is one of the hands that its match was to have."""
    return not table.voided and (table.phase == OVER or table.score is not None)


def is_empty(table: HandState) -> bool:
    return table.evidence == "none" and table.score is None


def hand_findings(match: Match, hands: list[HandState], decisions: Decisions) -> list[Finding]:
    findings: list[Finding] = []
    limit, complete = hand_limit(match), 0
    for table in hands:
        if table.voided:
            continue
        if not table.is_priced and _lacks_figure(table, decisions):
            case = "dealer" if table.readings else "tiles"
            findings.append(_on(table, table.ended_at, Finding("unpriced_win", table.winner, case)))
        if limit is not None and complete >= limit and not is_empty(table):
            findings.append(_on(table, table.start, Finding("extra_hand", figures=[limit])))
        if table.number in decisions.held:
            late = Finding("late_entry", NOBODY, "", None, written_or_computed(table))
            findings.append(_on(table, table.score_at or table.ended_at, late))
        complete += is_complete(table)
    return findings


def hand_limit(match: Match) -> int | None:
    """A casual game gets the default when nobody names a length, so there that is no limit."""
    return None if match.player_ids is None and match.hands == DEFAULT_HANDS else match.hands


def _lacks_figure(table: HandState, decisions: Decisions) -> bool:
    if table.score is not None and not table.score.computed:
        return False
    # A slip that cost the tiles is the cause to report, until it is let stand.
    return not table.slipped_at or all(map(decisions.settled_by, table.findings))


def _on(table: HandState, address: int, finding: Finding) -> Finding:
    finding.hand, finding.address = table.number, address
    return finding
