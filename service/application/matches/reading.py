"""Reading a match: its events, its report, a hand's explanation and its export."""

from bisect import bisect_right
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct

from events.proof.chain import Row
from events.proof.export import write_export
from events.text import Language, Text
from events.transcript import Event
from replays.match.redaction import Redaction
from replays.match.secrecy import open_version, view
from replays.match.state import MatchState
from replays.rules.options import Rules
from replays.views.explanation import explain_in_full
from replays.views.explanation_types import Explanation
from service.application.installation import Installation
from service.application.matches.authorised import AuthorisedMatch
from service.errors import NotFoundError


class Perspective(NamedTuple):
    """Which form of the match to read. `rules` and `base` ask what if, and store nothing."""

    version: int | None = None
    recorded: bool = False
    rules: Rules | None = None
    base: int | None = None


AS_IT_STANDS = Perspective()


class Authorship(Struct):
    """Who appended `count` events from step `position` on, and when."""

    position: int
    count: int
    author: str
    time: str


class EventList(Struct):
    """`events[0]` is step `after + 1`. What the caller may not see is left out of each event."""

    events: list[Event]
    version: int
    authors: list[Authorship]


def audit_from(opened: AuthorisedMatch, perspective: Perspective) -> MatchState:
    if perspective == AS_IT_STANDS:
        return opened.seen
    version, recorded, rules, base = perspective
    if version is not None and version > opened.loaded.version:
        text = Text(f"The match has no version {version} yet.", f"本场还没有版本 {version}。")
        raise NotFoundError("version_not_found", text)
    return view(opened.loaded.audit, opened.viewer, version, not recorded, rules, base)


def require_hand(audit: MatchState, hand: int) -> None:
    if not 1 <= hand <= len(audit.hands):
        text = Text(f"The match has no hand {hand}.", f"本场没有第 {hand} 局。")
        raise NotFoundError("hand_not_found", text)


def explanation(audit: MatchState, hand: int, language: Language) -> Explanation:
    require_hand(audit, hand)
    return explain_in_full(audit, audit.hands[hand - 1], language)


def visible_version(opened: AuthorisedMatch) -> int:
    """The public learns of a hand only once it has ended."""
    return open_version(opened.loaded.audit) if opened.viewer.public else opened.loaded.version


def export(installation: Installation, opened: AuthorisedMatch) -> bytes:
    return write_export(exported_rows(opened), installation.key, opened.entry.imported)


def exported_rows(opened: AuthorisedMatch) -> list[Row]:
    """For anyone but a referee, they end with the last finished hand."""
    loaded = opened.loaded
    last = loaded.version if opened.viewer.sees_all else open_version(loaded.audit)
    return [row for row in loaded.rows if row.version <= last]


def events_after(opened: AuthorisedMatch, after: int) -> EventList:
    loaded, version = opened.loaded, visible_version(opened)
    events = list(loaded.events[after:version])
    if not events:
        return EventList([], version, [])
    redaction = opened.seen.redaction
    if redaction is not None:
        assert isinstance(redaction, Redaction)
        events = [redaction.event(step, event) for step, event in enumerate(events, after + 1)]
    first = bisect_right(loaded.rows, after, key=attrgetter("version"))
    rows = [row for row in loaded.rows[first:] if row.position <= version]
    return EventList(
        events, version, [Authorship(r.position, r.count, r.author, r.time) for r in rows]
    )
