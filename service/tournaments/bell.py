"""At the bell the hand in play is finished, and then the match ends."""

from collections.abc import Sequence

from events.play import End, PlayEvent
from replays.secrecy import REFEREE, with_entries
from service.installation import Installation
from service.matches.opening import Opened
from service.tournaments.following import bell_has_rung


def closing(installation: Installation, opened: Opened, events: Sequence[PlayEvent]) -> list[End]:
    """The end that goes with a recorder's entry, if that finishes a hand after the bell.

    An entry's own `at` says when, since it may have waited for the network. Officials type in
    paper sheets long after the bell, so their entries end nothing.
    """
    if opened.entry.tournament_id is None or opened.caller.is_official:
        return []
    at = events[-1].at
    if not bell_has_rung(installation, opened.entry, at if at and at.tzinfo else None):
        return []
    after = with_entries(opened.loaded.audit, REFEREE, events)
    finishes = after.fold.in_play() is None and len(after.hands) > opened.entry.finished_hands
    return [End()] if finishes and after.fold.end is None else []
