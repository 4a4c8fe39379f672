"""Typing in a paper sheet: its totals first or last, and its hands in one go or several."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from events.formats.sheets.players import Players
from events.formats.sheets.typed_rows import Mistakes, TypedRow, read_typed_rows
from events.play import End, Hand, Payments, PlayEvent, four
from events.text import Text
from replays.match.secrecy import with_entries
from replays.views.report import report
from replays.views.report_types import Report
from replays.views.sheet_columns import (
    Column,
    SheetTotals,
    columns_of,
    other_names,
    seat_names,
    takes_totals,
    totals_of,
)
from service.application.context import CommandContext
from service.application.matches import recording
from service.application.matches.appending import Appended, Change, append
from service.application.matches.authorised import AuthorisedMatch, open_match
from service.errors import ConflictError, InvalidError


class Paper(Struct):
    """`rows` follow the `after` hands that were finished on the record when the typist began.

    `totals` are by player, and a row's scores by seat unless `by_player`.
    """

    after: int
    rows: Sequence[TypedRow] = ()
    totals: Payments | None = None
    ends: bool = False
    by_player: bool = False


class CellMistake(Struct):
    hand: int
    cell: str | None
    cause: str


class PaperReading(Struct):
    """`report` is the match with the rows before the first mistake.

    `written_totals` are those already on the record, and `takes_hands` is false once it is whole.
    `names_by_hand` says who sits in each seat, from the first hand to the one after the rows,
    and `seating_by_hand` which of the report's `players` that is. Names are the roster's as it
    stands. `totals` are as they would be once the paper is saved.
    """

    report: Report
    names: list[str]
    names_by_hand: list[list[str]]
    seating_by_hand: list[list[int]]
    finished_hands: int
    mistakes: list[CellMistake]
    written_totals: list[int] | None
    takes_hands: bool
    columns: list[Column]
    totals: SheetTotals


def preview(request: CommandContext, paper: Paper) -> PaperReading:
    opened = open_match(request.installation, request.caller, request.stream)
    events, mistakes = _read(request, opened, paper)
    audit = opened.loaded.audit
    after = with_entries(audit, opened.viewer, events) if events else opened.seen
    tournament, last = opened.tournament, opened.entry.finished_hands + len(paper.rows)
    names = [seat_names(audit, hand, tournament) for hand in range(1, last + 2)]
    return PaperReading(
        report=report(after, request.language),
        names=names[opened.entry.finished_hands],
        names_by_hand=names,
        seating_by_hand=[audit.decisions.seated(hand) for hand in range(1, last + 2)],
        finished_hands=opened.entry.finished_hands,
        mistakes=mistakes,
        written_totals=audit.written_totals,
        takes_hands=_takes_hands(opened),
        columns=columns_of(audit, tournament),
        totals=totals_of(after),
    )


def enter(request: CommandContext, paper: Paper) -> Appended:
    def decide(opened: AuthorisedMatch) -> Change:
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


def _takes_hands(opened: AuthorisedMatch) -> bool:
    audit = opened.loaded.audit
    return not opened.entry.voided and (not audit.ended or audit.fold.takes_hands)


def _read_rows(opened: AuthorisedMatch, paper: Paper) -> tuple[list[PlayEvent], Mistakes]:
    audit, tournament, first = opened.loaded.audit, opened.tournament, paper.after + 1
    rows, players = [], []
    for hand, row in enumerate(paper.rows, first):
        if paper.by_player and row.scores is not None:
            row = replace(row, scores=four(audit.decisions.swaps.by_seat(hand, row.scores)))
        rows.append(row)
        names, others = seat_names(audit, hand, tournament), other_names(audit, hand, tournament)
        players.append(Players(names, first_seat=1, other_names=others))
    events, mistakes = read_typed_rows(rows, players, first)
    begun = audit.fold.unfinished()
    if begun is None or not events:
        return events, mistakes
    # The first row finishes the hand that a recorder began, whose dealer it cannot change.
    opening, dealers = events[0], {stake.dealer for stake in begun.stakes}
    if isinstance(opening, Hand) and opening.dealer not in (None, *dealers):
        name = players[0].names[min(dealers)]
        cause = Text(
            f"the record already has {name} dealing this hand. If that is wrong, undo it on the "
            "table's phone, or have a referee correct it",
            f"记录中这一局已是{name}坐庄。如果有误，请在本桌的手机上撤回，或请裁判更正",
        )
        return [], {(first, "dealer"): cause, **mistakes}
    return events[1:], mistakes


def _read(
    request: CommandContext, opened: AuthorisedMatch, paper: Paper
) -> tuple[list[PlayEvent], list[CellMistake]]:
    recording.require_recorder(opened)
    audit = opened.loaded.audit
    is_stale = paper.after != opened.entry.finished_hands or not _takes_hands(opened)
    if paper.totals is not None:
        is_taken = not takes_totals(audit)
    else:
        is_taken = paper.ends and (is_stale or audit.fold.end is not None)
    if is_taken or (paper.rows and is_stale):
        text = Text(
            "Somebody has added to this table's record meanwhile. Look at it again.",
            "这一桌的记录刚刚已有人录入，请重新查看。",
        )
        raise ConflictError("version_conflict", text)
    events, causes = _read_rows(opened, paper)
    if paper.totals is not None and not causes:
        by_seat = audit.decisions.swaps.by_seat(len(audit.hands) + 1, paper.totals)
        events.append(End(totals=four(by_seat), handed_in=True))
    elif paper.ends and not causes:
        events.append(End())
    recording.require_recordable(opened, events)
    return events, [CellMistake(*cell, text.say(request.language)) for cell, text in causes.items()]
