"""What a forfeit, and taking it back, do at the player's table."""

from events.review import Ruling, Substitution
from replays.match.empty_seats import NEVER
from replays.match.hand_checks import is_complete
from replays.match.state import MatchState
from replays.match.table_figure import written_or_computed


def emptying(audit: MatchState, player_id: str, reason: str, hand: int | None) -> Ruling | None:
    """From `hand`, or else the hand in play or the next. None if they have no seat to leave."""
    due = audit.transcript.match.hands or NEVER
    is_over = audit.ended or sum(map(is_complete, audit.hands)) >= due
    if audit.decisions.voided_by is not None or (hand is None and is_over):
        return None
    first = hand or audit.current_hand
    for place in range(4):
        is_theirs = audit.lineup.playing(place, first).id == player_id
        if is_theirs and place not in audit.empty_seats.absent(first):
            return Ruling("empty_seat", reason, hand=first, seat=place)
    return None


def giving_back(audit: MatchState, step: int, reason: str) -> Ruling | Substitution | None:
    """Undoes the ruling at `step`. If three have really played since, the player returns now."""
    if step in audit.rulings.revoked_by:
        return None
    for absence in audit.empty_seats.absences:
        hands = audit.hands[absence.first_hand - 1 : absence.until - 1]
        played = [table for table in hands if is_complete(table)]
        is_paid_by_four = any(written_or_computed(table)[table.empty] for table in played)
        has_win = any(table.outcome == "win" for table in played)
        if absence.step == step and has_win and not is_paid_by_four:
            name, player_id = audit.lineup.playing(absence.player, absence.first_hand)
            returning = Substitution(absence.player, name, played[-1].number + 1, player_id)
            return returning if absence.until == NEVER else None
    return Ruling("revoke", reason, ruling=step)
