"""The events that the service adds by itself at a table that it deals."""

import secrets
from collections.abc import Callable

from events.play import DEFAULT_HANDS, End, PlayEvent, four
from replays.engine.findings import NOBODY
from replays.engine.hand_state import OVER
from replays.match.secrecy import REFEREE, with_entries
from replays.match.state import MatchState
from replays.match.table_figure import written_or_computed
from replays.match.totals import summed
from replays.play import dealer

DEALER = "service"


def fresh_deal() -> tuple[str, tuple[int, int], int]:
    """A seed, two dice, and a lot for the dealer's seat."""
    dice = (secrets.randbelow(6) + 1, secrets.randbelow(6) + 1)
    return secrets.token_hex(32), dice, secrets.randbelow(4)


def deal_on(
    audit: MatchState, reopened: bool = False, time_is_up: Callable[[], bool] = lambda: False
) -> tuple[list[PlayEvent], MatchState]:
    """Plays on until somebody must decide.

    Revoking a match's end `reopened` it. The wall of its last hand is known, so that hand is left.
    """
    dealt: list[PlayEvent] = []
    while events := _next_events(audit, reopened and not dealt, time_is_up):
        dealt += events
        audit = with_entries(audit, REFEREE, events)
    return dealt, audit


def _next_events(
    audit: MatchState, is_revealed: bool, time_is_up: Callable[[], bool]
) -> list[PlayEvent]:
    if audit.fold.end is not None:
        return []
    table = audit.fold.table
    if table is not None and not table.voided and not is_revealed:
        event = dealer.follow_up(table)
        if event is not None or table.phase != OVER:
            return [] if event is None else [event]
    # A ruling can take a hand's win away, but the hand was still played to its score.
    finished = [hand for hand in audit.hands if hand.score is not None and not hand.voided]
    if len(finished) < (audit.transcript.match.hands or DEFAULT_HANDS) and not time_is_up():
        is_short = audit.fold.next_empty_seat() != NOBODY
        return [] if is_short else dealer.opening(audit.fold, *fresh_deal())
    return [End(four(summed([written_or_computed(hand) for hand in audit.hands])))]
