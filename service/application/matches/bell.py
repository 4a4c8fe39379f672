"""At the bell the hand in play is finished, and then the match ends."""

from collections.abc import Sequence
from datetime import datetime

from events.play import End, PlayEvent
from events.review import Undo
from replays.match.secrecy import REFEREE, view, with_entries
from replays.match.state import MatchState
from service.application.matches.authorised import AuthorisedMatch
from service.db.sql import now
from service.runtime import uptime


def has_rung(opened: AuthorisedMatch, moment: datetime | None = None) -> bool:
    """Whether the time is up at this match's table."""
    if opened.place is None:
        return False
    each, table = opened.place
    return each.clock.has_rung(min(moment or now(), now()) - uptime.drift(each.clock), table)


def closing(opened: AuthorisedMatch, events: Sequence[PlayEvent]) -> list[End]:
    """The end that goes with a recorder's entry, if that finishes a hand after the bell.

    An entry's own `at` says when, since it may have waited for the network. Officials type in
    paper sheets long after the bell, so their entries end nothing.
    """
    if opened.entry.tournament_id is None or opened.caller.is_official:
        return []
    at = events[-1].at
    if not has_rung(opened, at if at and at.tzinfo else None):
        return []
    after = with_entries(opened.loaded.audit, REFEREE, events)
    finishes = after.fold.in_play() is None and len(after.hands) > opened.entry.finished_hands
    if not finishes or after.fold.end is not None:
        return []
    return [End()] if len(after.hands) >= _last_hand(opened.loaded.audit) else []


def _last_hand(audit: MatchState) -> int:
    """Hands that were undone have been played, so they can be entered again before the end."""
    undone = [
        view(audit, REFEREE, version)
        for version, event in enumerate(audit.transcript.events)
        if isinstance(event, Undo)
    ]
    # The most that had been finished, and whether the match had ended there.
    finished, ended = max(
        ((len(then.hands) - (then.fold.in_play() is not None), then.ended) for then in undone),
        default=(0, False),
    )
    return finished if ended else finished + 1
