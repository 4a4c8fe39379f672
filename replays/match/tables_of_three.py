"""What may be added to a match that has an empty seat."""

from collections.abc import Sequence

from events.play import MAX_HANDS
from events.review import Ruling
from events.tournament import NO_PLAYER
from events.transcript import Event
from replays.engine.forking import fork
from replays.match.state import MatchState


def has_refused_move(audit: MatchState, events: Sequence[Event]) -> bool:
    """Whether these would add a deal or a move to a hand that three play."""
    if not audit.fold.has_vacancies:
        return False
    fold = fork(audit.fold)
    for step, event in enumerate(events, audit.version + 1):
        if fold.is_refused(step, event):
            return True
        fold.apply(step, event)
    return False


def last_hand_to_empty(audit: MatchState) -> int:
    """The hands of a paper sheet are entered later, so a ruling may name any that is due."""
    due = (audit.transcript.match.hands or MAX_HANDS) + sum(table.voided for table in audit.hands)
    return max(due, audit.current_hand)


def seats_nobody(audit: MatchState) -> bool:
    """Whether a seat that never had a player would be paid and charged."""
    absent = audit.empty_seats.absent(1)
    return any(audit.lineup.playing(at, 1).id == NO_PLAYER and at not in absent for at in range(4))


def has_empty_seat(audit: MatchState, ruling: Event, seats: Sequence[int]) -> bool:
    """Whether another record's event only empties a seat that this match has empty too."""
    if not isinstance(ruling, Ruling) or ruling.kind != "empty_seat":
        return False
    player = audit.decisions.seated(1)[seats[ruling.seat or 0]]
    return any(
        (each.player, each.first_hand) == (player, ruling.hand)
        for each in audit.empty_seats.absences
    )
