"""What an uploaded record becomes at its table: the record itself, evidence, or nothing new."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec.structs import replace

from events.play import End, Hand, Move, PlayEvent, Shuffle, four
from events.review import Ruling, Undo
from events.text import ExplainedError, Language, Text
from events.transcript import Event, Transcript
from replays.engine.directives import Removed
from replays.match.reseating import SAME_SEATS, reseated
from replays.match.secrecy import REFEREE, with_entries
from replays.match.state import MatchState
from replays.match.tables_of_three import has_empty_seat
from service.application.matches.appending import Change
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.evidence import as_evidence, attached
from service.application.matches.recording import attributed
from service.errors import InvalidError

_EMPTY = Text("the record has no hand and no totals", "这份记录里既没有任何一局，也没有总分")
_SAT_OTHERWISE = Text("The record shows them in other seats.", "按上传的记录，实际座位与排座不同。")

Outcome = Literal["recorded", "evidence", "repeat", "refused"]


def change_for(
    opened: AuthorisedMatch,
    record: Transcript,
    seats: list[int],
    name: str | None,
    language: Language,
) -> tuple[Outcome, Change]:
    """`seats` gives the match's seat for each of the record's, and `name` is its file's."""
    audit = opened.loaded.audit
    steps = [step for step, e in enumerate(record.events, 1) if isinstance(e, PlayEvent)]
    play = [event for event in record.events if isinstance(event, PlayEvent)]
    if not play:
        raise InvalidError("record_refused", _EMPTY)
    ruled = [event for event in record.events if isinstance(event, Ruling | Undo)]
    ruled = [event for event in ruled if not has_empty_seat(audit, event, seats)]
    if any(isinstance(event, Ruling) and event.kind == "empty_seat" for event in ruled):
        raise _refusal(
            "this record has an empty seat that the table does not. Record the forfeit first, "
            "from the same hand",
            "这份记录里有座位空出，本桌却没有。请先登记弃权，并写明同样的起始局",
        )
    if ruled:
        raise _refusal(
            "this record holds rulings or undone entries, which cannot be carried over to another "
            "match. Upload the play alone, and have a referee rule here",
            "这份记录含有裁定或已撤回的内容，不能转入另一场对局。请只上传行牌记录，再由裁判在本场裁定",
        )
    hands = [reseated(event, seats) for event in play if not isinstance(event, End)]
    ends = [reseated(event, seats) for event in play if isinstance(event, End)]
    is_empty = not audit.hands and not opened.entry.is_dealt_here
    if is_empty and audit.fold.end is None:
        keeps_seats = _needs_own_seats(play, seats)
        events: list[Event] = [e if keeps_seats else reseated(e, seats) for e in play]
        if not ends and with_entries(audit, REFEREE, events).fold.in_play() is None:
            events.append(End())
        if keeps_seats:
            reason = _SAT_OTHERWISE.say(language)
            events += [attributed(swap, opened.caller) for swap in _swaps(audit, seats, reason)]
        return "recorded", _from_file(record, steps, events)
    if not any(isinstance(event, Hand) for event in hands):
        return _totals_alone(opened, ends)
    if is_empty and audit.fold.takes_hands and not _needs_own_seats(play, seats):
        places = [step for step in steps if not isinstance(record.events[step - 1], End)]
        return "recorded", _from_file(record, places, hands)
    standing = (entry for _, entry in audit.record.entries if not isinstance(entry, Removed | End))
    entered = (event for event in audit.transcript.events if not isinstance(event, End))
    if any(hands == [e for e in each if isinstance(e, PlayEvent)] for each in (standing, entered)):
        return "repeat", Change()
    change = attached(opened, as_evidence(audit, record, seats, name))
    return "evidence" if change.events else "repeat", change


def _from_file(record: Transcript, steps: list[int], events: Sequence[Event]) -> Change:
    places = [record.place(step) for step in steps] if record.places else []
    return Change(events, origin=replace(record, places=places))


def _needs_own_seats(play: Sequence[PlayEvent], seats: list[int]) -> bool:
    """Turns go round the table in one order, and the dice break the wall by the dealer's seat."""
    is_turned = all(seats[seat] == (seats[0] + seat) % 4 for seat in range(4))
    bound = Shuffle if is_turned else Shuffle | Move
    return seats != SAME_SEATS and any(isinstance(event, bound) for event in play)


def _swaps(audit: MatchState, seats: list[int], reason: str) -> Iterator[Ruling]:
    """The rulings that put each player in the seat that the record has them in."""
    seated = list(audit.decisions.seated(1))
    for seat, wanted in enumerate([seated[ours] for ours in seats]):
        if seated[seat] != wanted:
            yield Ruling("swap_seats", reason, seats=(seated[seat], wanted))
            other = seated.index(wanted)
            seated[seat], seated[other] = wanted, seated[seat]


def _totals_alone(opened: AuthorisedMatch, ends: Sequence[PlayEvent]) -> tuple[Outcome, Change]:
    """They count like typed totals, unless the table has totals already."""
    audit = opened.loaded.audit
    by_seat = next((list(e.totals) for e in ends if isinstance(e, End) and e.totals), None)
    if by_seat is None:
        raise InvalidError("record_refused", _EMPTY)
    totals = audit.decisions.by_player(1, by_seat)
    if totals in (audit.written_totals, audit.scores):
        return "repeat", Change()
    is_taken = audit.written_totals or audit.decisions.adopted_totals
    if is_taken or opened.entry.is_dealt_here or opened.entry.voided:
        names = opened.entry.players
        ours, theirs = (
            ", ".join(
                f"{name} {points:+}" for name, points in zip(names, each, strict=True) if name
            )
            for each in (audit.scores, totals)
        )
        raise _refusal(
            f"the table already totals {ours}. These totals are {theirs}, with no hands to "
            "compare. A referee can state the right ones",
            f"本桌已有总分：{ours}；这份记录写的是 {theirs}，"
            "且没有逐局内容可供比对。如需更正，请由裁判指定总分",
        )
    in_last_seats = audit.decisions.swaps.by_seat(len(audit.hands) + 1, totals)
    return "recorded", Change([End(totals=four(in_last_seats), handed_in=True)])


def _refusal(english: str, chinese: str) -> ExplainedError:
    return InvalidError("record_refused", Text(english, chinese))
