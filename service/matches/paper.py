"""Typing in a paper sheet: its totals first or last, and its hands in one go or several."""

from collections.abc import Sequence

from msgspec import Struct

from events.formats.sheets.typed_rows import TypedRow, read_typed_rows
from events.play import End, Payments, PlayEvent, four
from events.text import Text
from replays.report import report
from replays.report_types import Report
from replays.secrecy import with_entries
from service.asking import Request
from service.errors import ConflictError, InvalidError
from service.matches import recording
from service.matches.appending import Appended, Change, append
from service.matches.opening import Opened, open_match


class Paper(Struct):
    """`rows` follow the `after` hands that were finished on the record when the typist began.

    `totals` are by player, and a row's scores by seat.
    """

    after: int
    rows: Sequence[TypedRow] = ()
    totals: Payments | None = None
    ends: bool = False


class CellMistake(Struct):
    hand: int
    cell: str | None
    cause: str


class PaperReading(Struct):
    """`report` is the match with the rows before the first mistake.

    `written_totals` are those already on the record, and `takes_hands` is false once it is whole.
    `names_by_hand` says who sits in each seat, from the first hand to the one after the rows,
    and `seating_by_hand` which of the report's `players` that is.
    """

    report: Report
    names: list[str]
    names_by_hand: list[list[str]]
    seating_by_hand: list[list[int]]
    finished_hands: int
    mistakes: list[CellMistake]
    written_totals: list[int] | None
    takes_hands: bool


def preview(request: Request, paper: Paper) -> PaperReading:
    opened = open_match(request.installation, request.caller, request.stream)
    events, mistakes = _read(request, opened, paper)
    audit = opened.loaded.audit
    after = with_entries(audit, opened.viewer, events) if events else opened.seen
    last = opened.entry.finished_hands + len(paper.rows)
    return PaperReading(
        report=report(after, request.language),
        names=audit.names(opened.entry.finished_hands + 1),
        names_by_hand=[audit.names(hand) for hand in range(1, last + 2)],
        seating_by_hand=[audit.decisions.seated(hand) for hand in range(1, last + 2)],
        finished_hands=opened.entry.finished_hands,
        mistakes=mistakes,
        written_totals=audit.written_totals,
        takes_hands=_takes_hands(opened),
    )


def enter(request: Request, paper: Paper) -> Appended:
    def decide(opened: Opened) -> Change:
        events, mistakes = _read(request, opened, paper)
        if mistakes:
            hands = sorted({mistake.hand for mistake in mistakes})
            text = Text(
                f"Nothing was saved. Mend the marked cells of hand {', '.join(map(str, hands))}.",
                f"尚未保存。请先改正第 {'、'.join(map(str, hands))} 局中标出的格子。",
            )
            raise InvalidError("unreadable_sheet", text, mistakes=mistakes)
        return Change(events)

    return append(request, ["paper", paper], decide)


def _takes_hands(opened: Opened) -> bool:
    audit = opened.loaded.audit
    return not opened.entry.voided and (not audit.ended or audit.fold.takes_hands)


def _read(
    request: Request, opened: Opened, paper: Paper
) -> tuple[list[PlayEvent], list[CellMistake]]:
    recording.require_recorder(opened)
    audit, first = opened.loaded.audit, paper.after + 1
    is_stale = paper.after != opened.entry.finished_hands or not _takes_hands(opened)
    has_totals = audit.written_totals is not None or audit.decisions.adopted_totals is not None
    if paper.totals is not None:
        is_taken = has_totals or opened.entry.voided
    else:
        is_taken = paper.ends and (is_stale or audit.fold.end is not None)
    if is_taken or (paper.rows and is_stale):
        text = Text(
            "Somebody has added to this table's record meanwhile. Look at it again.",
            "这一桌的记录刚刚已有人录入，请重新查看。",
        )
        raise ConflictError("version_conflict", text)
    names = [audit.names(first + index) for index in range(len(paper.rows))]
    events, causes = read_typed_rows(paper.rows, names, first)
    if audit.fold.unfinished() is not None:
        del events[:1]  # the first row finishes the hand that a recorder began
    if paper.totals is not None and not causes:
        by_seat = audit.decisions.swaps.by_seat(len(audit.hands) + 1, paper.totals)
        events.append(End(totals=four(by_seat), handed_in=True))
    elif paper.ends and not causes:
        events.append(End())
    recording.require_recordable(opened, events)
    return events, [CellMistake(*cell, text.say(request.language)) for cell, text in causes.items()]
