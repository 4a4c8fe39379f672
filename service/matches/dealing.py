"""The events that the service adds by itself at a table that it deals."""

import secrets

from events.play import End, PlayEvent
from replays import dealer
from replays.audit import Audit, summed
from replays.engine.table import OVER
from replays.review.decisions import written_or_computed
from replays.secrecy import REFEREE, with_entries

DEALER = "service"
DEFAULT_HANDS = 8


def fresh_deal() -> tuple[str, tuple[int, int], int]:
    """A seed, two dice, and a lot for the dealer's seat."""
    dice = (secrets.randbelow(6) + 1, secrets.randbelow(6) + 1)
    return secrets.token_hex(32), dice, secrets.randbelow(4)


def deal_on(audit: Audit, open_hands: int = 0) -> tuple[list[PlayEvent], Audit]:
    """Plays on until somebody must decide. The first `open_hands` hands have been revealed."""
    dealt: list[PlayEvent] = []
    while events := _next_events(audit, open_hands):
        dealt += events
        audit = with_entries(audit, REFEREE, events)
    return dealt, audit


def _next_events(audit: Audit, open_hands: int) -> list[PlayEvent]:
    if audit.fold.end is not None:
        return []
    table = audit.fold.table
    # A revoked ruling can put a revealed hand back in play. Its wall is known, so it is left.
    if table is not None and not table.voided and table.number > open_hands:
        event = dealer.follow_up(table)
        if event is not None or table.phase != OVER:
            return [] if event is None else [event]
    finished = [hand for hand in audit.hands if hand.phase == OVER and not hand.voided]
    if len(finished) < (audit.transcript.match.hands or DEFAULT_HANDS):
        return dealer.opening(audit.fold, *fresh_deal())
    east, south, west, north = summed([written_or_computed(hand) for hand in audit.hands])
    return [End((east, south, west, north))]
