"""A recorder's entries: one event each, which the service writes out in full."""

from collections.abc import Sequence

from events.play import Hand, Incident, Payments, PlayEvent
from events.review import Confirm, Dispute, Late, Photo, Recording
from events.transcript import Event
from replays.match.secrecy import view
from replays.match.shorthand import MisplacedEntryError, UnpricedWinError, written_out
from replays.views.effects import Effect
from service.application.context import CommandContext
from service.application.matches import recording
from service.application.matches.appending import Appended, Change, append, require_version
from service.application.matches.authorised import AuthorisedMatch
from service.errors import ConflictError, InvalidError


def enter(
    request: CommandContext,
    opened: AuthorisedMatch,
    seen: int,
    event: PlayEvent,
    paid: Payments | None,
) -> Appended:
    """`seen` is the version that the recorder was looking at."""
    if isinstance(event, Incident) and paid is None:
        return _call_referee(request, event)
    version = _past_calls(opened.loaded.events, seen)
    return recording.record(request, version, _events(opened, version, event, paid))


def preview(
    request: CommandContext,
    opened: AuthorisedMatch,
    seen: int,
    event: PlayEvent,
    paid: Payments | None,
) -> Effect:
    version = _past_calls(opened.loaded.events, seen)
    require_version(opened.loaded, version)
    return recording.preview(request, version, _events(opened, version, event, paid))


def _call_referee(request: CommandContext, incident: Incident) -> Appended:
    """It is the same call whatever has been entered since, so it is never stale."""

    def decide(opened: AuthorisedMatch) -> Change:
        recording.require_recorder(opened)
        events = written_out(opened.seen, incident)
        recording.require_recordable(opened, events)
        return Change(events)

    return append(request, ["call", incident], decide)


def _events(
    opened: AuthorisedMatch, version: int, event: PlayEvent, paid: Payments | None
) -> list[PlayEvent]:
    """Written out as of `version`, so that a repeated request is the same request."""
    then = view(opened.loaded.audit, opened.viewer, version)
    try:
        return written_out(then, event, paid)
    except MisplacedEntryError as error:
        raise ConflictError("misplaced_entry", error.text) from None
    except UnpricedWinError as error:
        raise InvalidError("unpriced_win", error.text) from None


def _past_calls(events: Sequence[Event], seen: int) -> int:
    """A call for the referee, and the hand that it opened, make nobody's entry stale."""
    while True:
        match events[seen : seen + 2]:
            case [Incident() | Dispute() | Confirm() | Late() | Photo() | Recording(), *_] | [
                Hand(dealer=None),
                Incident(),
            ]:
                seen += 1
            case _:
                return seen
