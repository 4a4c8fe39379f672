"""The offence that a finding or a table's call points to."""

from typing import Final

from events.play import Discard, Draw, Incident, Move, Pass
from events.sanction import Offence
from replays.engine.findings import NOBODY, Finding
from replays.match.state import MatchState

_FALSE_WINS: Final = ("false_win", "baotou_required", "win_without_draw")
_WRONG_MELDS: Final = (
    "bad_meld",
    "wildcard_in_meld",
    "chi_wrong_seat",
    "chi_limit",
    "missed_pung",
    "circle_claim",
    "circle_kong",
)


def offence_of_call(call: Incident) -> Offence | None:
    if call.kind == "late":
        return "late_over_10" if call.points == 2 else "late"
    if call.kind == "dead_hand":
        return "wrong_tile_count"
    return "false_win" if call.kind == "false_win" else None


def offence_of_finding(audit: MatchState, finding: Finding) -> Offence | None:
    """None where the fault is the record's, or no clause covers it."""
    if finding.code == "wrong_tile_count":
        return "wrong_tile_count"
    if finding.seat == NOBODY or finding.case in ("over", "empty", "repeat"):
        return None
    if finding.code in _FALSE_WINS:
        return "false_win"
    if finding.code == "false_float":
        return "call_withdrawn"
    position = audit.record.positions[finding.address]
    if finding.code in _WRONG_MELDS:
        later = audit.record.entries[position + 1 : audit.record.span(finding.hand).stop]
        moves = [entry for _, entry in later if isinstance(entry, Move)]
        has_acted = any(move.seat != finding.seat and not isinstance(move, Pass) for move in moves)
        return "wrong_meld_played_on" if has_acted else "wrong_meld"
    is_early = finding.code == "out_of_turn" and finding.case in ("draw_due", "discard_due")
    is_turn = isinstance(audit.record.entries[position][1], Draw | Discard)
    return "out_of_order" if is_early and is_turn else None


def offending_seat(finding: Finding) -> int | None:
    seat = finding.other if finding.code == "wrong_tile_count" else finding.seat
    return None if seat == NOBODY else seat
