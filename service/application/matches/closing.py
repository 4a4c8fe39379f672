"""A table's entries after its round has closed: they are kept, and wait for a referee."""

from collections.abc import Sequence

from events.play import End, Exhausted, Incident, PlayEvent, Score, Win
from events.review import Late
from events.text import Text
from events.transcript import Event
from service.application.matches.authorised import AuthorisedMatch
from service.db.sql import now
from service.errors import ConflictError


def is_closed(opened: AuthorisedMatch) -> bool:
    return opened.place is not None and opened.place[0].closed is not None


def closed_stage(opened: AuthorisedMatch) -> Text:
    """The start of a sentence that says what has closed."""
    if opened.is_at_night:
        return Text("This club night has closed", "本次活动夜已经结束")
    return Text("This round has closed", "本轮已经结束")


def late_mark(opened: AuthorisedMatch, events: Sequence[Event]) -> list[Late]:
    """What follows the events that a table is adding, if they come too late to count."""
    if opened.entry.is_dealt_here:
        can_count = any(isinstance(event, Win | Exhausted | Score) for event in events)
    else:
        can_count = not opened.caller.is_official and any(map(_is_play, events))
    if not can_count or not is_closed(opened):
        return []
    has_totals = any(isinstance(event, End) and event.totals for event in events)
    if has_totals and not opened.entry.is_dealt_here:
        closed = closed_stage(opened)
        text = Text(
            f"{closed.en}. Hand the totals to the director or a referee.",
            f"{closed.zh}，请把总分交给赛事主管或裁判。",
        )
        raise ConflictError("round_closed", text)
    numbered = enumerate(events, opened.loaded.version + 1)
    return [Late(tuple(step for step, event in numbered if _is_play(event)), at=now())]


def _is_play(event: Event) -> bool:
    return isinstance(event, PlayEvent) and not isinstance(event, Incident)
