"""Logs and score sheets for a round, each matched to its table by the players' names."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from events.formats.reading import ReadOptions, read_matches
from events.play import End, Hand, Move, PlayEvent, Shuffle
from events.review import Ruling, Undo
from events.text import ExplainedError, Text
from events.tournament import Uploaded
from events.transcript import Event, Mistake, Transcript
from events.typed_tiles import Convention
from replays.audit import Audit
from replays.directives import Removed
from replays.report_types import FindingReport
from replays.reseating import reseated, seat_map
from replays.secrecy import REFEREE, with_entries
from replays.tournament.state import Round
from service import files
from service.errors import InvalidError, NotFoundError, TooLargeError
from service.matches import appending
from service.matches.appending import Change
from service.matches.evidence import NAMELESS, as_evidence, attached
from service.matches.hand_limits import require_room
from service.matches.opening import Opened, open_match
from service.matches.recording import signed
from service.tournaments.appending import append
from service.tournaments.loading import Snapshot
from service.tournaments.misfits import misfit
from service.tournaments.visiting import Request, match_at, opened_round, visit_as_official

MAX_RECORDS = 500
_SAME_SEATS = [0, 1, 2, 3]
_SAT_OTHERWISE = Text("The record shows them in other seats.", "按上传的记录，实际座位与排座不同。")

Outcome = Literal["recorded", "evidence", "repeat", "refused"]


class Filing(Struct):
    """What became of one record of a file. `reason` says why it was refused."""

    players: list[str]
    outcome: Outcome
    table: int | None = None
    match: str | None = None
    reason: str | None = None
    findings: list[FindingReport] = []
    notes: list[str] = []


class Upload(Struct):
    sha256: str
    records: list[Filing]


def upload(
    request: Request,
    number: int,
    content: bytes,
    name: str | None,
    convention: Convention,
    table: int | None = None,
) -> Upload:
    """With `table`, only that table is considered, and a record with no names is taken for it."""
    found = visit_as_official(request)
    each = opened_round(found.tournament, number)
    assert each.setup is not None
    tables = range(1, len(each.matches) + 1) if table is None else [table]
    seatings = {n: _names_at(request, found, match_at(each, n)) for n in tables}
    digest = files.store(request.installation.database, BytesIO(content)).digest
    kept = Uploaded(number, digest, name)
    append(request, kept, lambda _, t: [] if _uploaded(t.events, digest) else [kept])
    records = []
    for record in read_matches(BytesIO(content), ReadOptions(each.setup.base, convention)):
        records.append(record)
        if len(records) > MAX_RECORDS:
            text = Text(
                f"A round's file holds at most {MAX_RECORDS} records.",
                f"一轮的文件最多包含 {MAX_RECORDS} 份记录。",
            )
            raise TooLargeError("too_many_records", text)
    return Upload(digest, [_file(request, each, seatings, r, name) for r in records])


def download(request: Request, digest: str) -> tuple[Uploaded, Iterator[bytes]]:
    kept = _uploaded(visit_as_official(request).tournament.events, digest)
    if kept is None:
        text = Text("No such file was uploaded here.", "本赛事没有上传过这个文件。")
        raise NotFoundError("file_not_found", text)
    return kept, files.pieces(request.installation.database, digest)


def _uploaded(events: Sequence[object], digest: str) -> Uploaded | None:
    return next((e for e in events if isinstance(e, Uploaded) and e.sha256 == digest), None)


def _names_at(request: Request, found: Snapshot, match: str) -> list[list[str]]:
    """The ways in which a sheet may name the seats: first or last occupant, numbered or bare."""
    audit = open_match(request.installation, request.caller, match).loaded.audit
    tournament, seated = found.tournament, audit.decisions.seated(1)
    lineups = [[audit.lineup.listed[n] for n in seated], [audit.lineup.credited[n] for n in seated]]
    lineups += [[audit.lineup.playing(n, hand) for n in seated] for hand in (1, 10**6)]
    ways = [[person.name for person in lineup] for lineup in lineups]
    for lineup in lineups:
        ways.append([tournament.labels[person.id or ""] for person in lineup])
        ways.append([tournament.players[person.id or ""].name for person in lineup])
    return [list(way) for way in dict.fromkeys(map(tuple, ways))]


def _file(
    request: Request,
    each: Round,
    seatings: dict[int, list[list[str]]],
    record: Transcript,
    name: str | None,
) -> Filing:
    notes = [note.say(request.language) for note in record.notes]
    filing = Filing(list(record.match.players), "refused", notes=notes)

    def decide(opened: Opened) -> Change:
        filing.outcome, change = _change(request, opened, record, seats, name)
        require_room(opened.loaded.audit, change.events)
        return change

    try:
        filing.table, seats = _table_of(each, seatings, record.match.players)
        filing.match = each.matches[filing.table - 1]
        at_table = appending.Request(*request[:2], filing.match, request.language)
        filing.findings = appending.append(at_table, None, decide).findings
    except (InvalidError, TooLargeError) as error:
        cause = Mistake(error.text, record.source, record.place(1)).text
        filing.outcome, filing.reason = "refused", cause.say(request.language)
    return filing


def _table_of(
    each: Round, seatings: dict[int, list[list[str]]], names: Sequence[str]
) -> tuple[int, list[int]]:
    fitting = {
        table: seats
        for table, ways in seatings.items()
        if (seats := next(filter(None, (seat_map(names, way) for way in ways)), None))
    }
    if len(fitting) == 1:
        return fitting.popitem()
    if len(seatings) == 1 and all(name in NAMELESS for name in names):
        return next(iter(seatings)), _SAME_SEATS
    raise InvalidError("no_table_fits", misfit(each.number, seatings, names, list(fitting)))


def _change(
    request: Request, opened: Opened, record: Transcript, seats: list[int], name: str | None
) -> tuple[Outcome, Change]:
    audit = opened.loaded.audit
    steps = [step for step, e in enumerate(record.events, 1) if isinstance(e, PlayEvent)]
    play = [event for event in record.events if isinstance(event, PlayEvent)]
    if not play:
        raise _refusal(
            "the record has no hand and no totals", "这份记录里既没有任何一局，也没有总分"
        )
    if any(isinstance(event, Ruling | Undo) for event in record.events):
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
            reason = _SAT_OTHERWISE.say(request.language)
            events += [signed(swap, opened.caller) for swap in _swaps(audit, seats, reason)]
        return "recorded", _from_file(record, steps, events)
    if not any(isinstance(event, Hand) for event in hands):
        return "repeat", _same_totals(audit, ends)
    if is_empty and audit.fold.totals_first and not _needs_own_seats(play, seats):
        places = [step for step in steps if not isinstance(record.events[step - 1], End)]
        return "recorded", _from_file(record, places, hands)
    standing = (entry for _, entry in audit.record.entries if not isinstance(entry, Removed | End))
    entered = (event for event in audit.transcript.events if not isinstance(event, End))
    if any(hands == [e for e in each if isinstance(e, PlayEvent)] for each in (standing, entered)):
        return "repeat", Change()
    change = attached(opened, as_evidence(record, seats, name))
    return "evidence" if change.events else "repeat", change


def _from_file(record: Transcript, steps: list[int], events: Sequence[Event]) -> Change:
    places = [record.place(step) for step in steps] if record.places else []
    return Change(events, origin=replace(record, places=places))


def _needs_own_seats(play: Sequence[PlayEvent], seats: list[int]) -> bool:
    """Turns go round the table in one order, and the dice break the wall by the dealer's seat."""
    is_turned = all(seats[seat] == (seats[0] + seat) % 4 for seat in range(4))
    bound = Shuffle if is_turned else Shuffle | Move
    return seats != _SAME_SEATS and any(isinstance(event, bound) for event in play)


def _swaps(audit: Audit, seats: list[int], reason: str) -> Iterator[Ruling]:
    """The rulings that put each player in the seat that the record has them in."""
    seated = list(audit.decisions.seated(1))
    for seat, wanted in enumerate([seated[ours] for ours in seats]):
        if seated[seat] != wanted:
            yield Ruling("swap_seats", reason, seats=(seated[seat], wanted))
            other = seated.index(wanted)
            seated[seat], seated[other] = wanted, seated[seat]


def _same_totals(audit: Audit, ends: Sequence[PlayEvent]) -> Change:
    totals = next((list(e.totals) for e in ends if isinstance(e, End) and e.totals), None)
    if totals is None or totals not in (audit.written_totals, audit.totals, audit.scores):
        raise _refusal(
            f"the table already has a record, which totals {audit.scores}. These totals are "
            f"{totals} in the same seats, with no hands to compare. A referee can correct either",
            f"本桌已有记录，总分为 {audit.scores}；这份记录按同样座位的总分为 {totals}，"
            "且没有逐局内容可供比对。如需更正，请由裁判裁定",
        )
    return Change()


def _refusal(english: str, chinese: str) -> ExplainedError:
    return InvalidError("record_refused", Text(english, chinese))
