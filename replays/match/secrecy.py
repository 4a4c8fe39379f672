"""What a viewer may see. Secrets are taken out of the events, and everything else is folded from
what is left, so no state, finding or report can hold more than those events do."""

from collections.abc import Sequence

from msgspec.structs import replace

from events.play import Deal, Draw, Hand, Kong, Shuffle
from events.review import Evidence
from events.transcript import Event
from replays.engine.addresses import step_of
from replays.engine.directives import Removed
from replays.match.redaction import Redaction, Viewer
from replays.match.state import MatchState
from replays.rules.options import Rules

__all__ = [
    "REFEREE",
    "Viewer",
    "finished_hands",
    "open_version",
    "redaction_for",
    "secret_from",
    "through_seat",
    "view",
    "with_entries",
]

REFEREE = Viewer(sees_all=True)


def secret_from(audit: MatchState) -> int:
    """The position after the last finished hand, from which on nothing is open yet."""
    record, finished = audit.record, finished_hands(audit)
    if audit.ended:
        return len(record.entries)
    span = record.span(finished)
    closed_at = audit.hands[finished - 1].ended_at if finished else 0
    # A hand that was taken back may be entered again with the same tiles.
    is_taken_back = False
    for position in range(record.positions.get(closed_at, span.start), span.stop):
        entry = record.entries[position][1]
        if isinstance(entry, Removed) and not _made_way_for_evidence(audit, entry):
            is_taken_back = is_taken_back or isinstance(entry.event, Hand | Shuffle | Deal)
            if is_taken_back and _holds_concealed_tiles(entry.event):
                return position
    return span.stop


def open_version(audit: MatchState) -> int:
    """The last version up to which the stored events hold no secret."""
    steps = [step_of(address) for address, _ in audit.record.entries[secret_from(audit) :]]
    return min([*steps, *_cut_evidence(audit)], default=audit.version + 1) - 1


def redaction_for(current: MatchState, viewer: Viewer) -> Redaction | None:
    """None when there is nothing that this viewer may not see."""
    if viewer.sees_all or current.ended:
        return None
    secret = range(secret_from(current), len(current.record.entries))
    evidence = _cut_evidence(current)
    return Redaction(current, viewer, secret, evidence) if secret or evidence else None


def view(
    current: MatchState,
    viewer: Viewer,
    version: int | None = None,
    ruled: bool = True,
    rules: Rules | None = None,
    base: int | None = None,
) -> MatchState:
    """The one way to read a match: as a viewer may see it, at a version, under any rules."""
    redaction = redaction_for(current, viewer)
    if version in (None, current.version) and ruled and not (rules or base):
        if redaction is None:
            return current
        return MatchState(
            current.transcript, current.rules, current.base, True, redaction, like=current
        )
    transcript = replace(current.transcript, events=current.transcript.events[:version])
    return MatchState(transcript, rules or current.rules, base or current.base, ruled, redaction)


def with_entries(current: MatchState, viewer: Viewer, events: Sequence[Event]) -> MatchState:
    """The match as it would be with more events. What is secret now stays so, whatever they end."""
    transcript = replace(current.transcript, events=[*current.transcript.events, *events])
    redaction = redaction_for(current, viewer)
    return MatchState(transcript, current.rules, current.base, redaction=redaction, like=current)


def through_seat(seen: MatchState, hand: int, seat: int | None) -> MatchState:
    """A hand that is already open to the viewer, as one seat saw it, or else an onlooker."""
    own = Redaction(seen, Viewer(seat=seat), seen.record.span(hand), {})
    viewers = seen.redaction or (lambda entries: entries)
    return MatchState(
        seen.transcript, seen.rules, seen.base, seen.ruled, lambda e: own(viewers(e)), like=seen
    )


def finished_hands(audit: MatchState) -> int:
    return len(audit.hands) - (audit.fold.in_play() is not None)


def _holds_concealed_tiles(event: Event) -> bool:
    if isinstance(event, Draw) or (isinstance(event, Kong) and event.kind == "concealed"):
        return event.tile is not None
    return isinstance(event, Shuffle | Deal)


def _made_way_for_evidence(audit: MatchState, removed: Removed) -> bool:
    ruling = audit.rulings.written.get(removed.by_step)
    return ruling is not None and ruling.kind == "adopt_evidence"


def _cut_evidence(audit: MatchState) -> dict[int, Evidence]:
    """By step: each second record that runs on into a hand in play or to come, without that."""
    finished, cut = finished_hands(audit), {}
    for step, evidence in () if audit.ended else audit.fold.reviews:
        if not isinstance(evidence, Evidence):
            continue
        events, open_hands = evidence.events, max(0, finished - evidence.first_hand + 1)
        starts = [index for index, event in enumerate(events) if type(event) is Hand]
        length = [*starts, len(events)][min(open_hands, len(starts))] if open_hands else 0
        ahead = events[length:]
        if ahead and (audit.fold.in_play() or any(map(_holds_concealed_tiles, ahead))):
            cut[step] = replace(evidence, events=events[:length])
    return cut
