"""The child process's work on a ledger or a finished tournament's file. It imports no SQL."""

import datetime
from collections.abc import Iterator
from io import BytesIO

from msgspec.structs import replace

from events.formats.ledgers.byes import blanked, bye_lines, byes_of
from events.formats.ledgers.crosstable import preview_crosstable
from events.formats.ledgers.reader import preview_ledger
from events.formats.preview import LedgerRow, Preview, PreviewedMatch
from events.formats.times import day_in
from events.imports import Kind
from events.review import Ruling
from events.text import Text
from events.transcript import LINES, Mistake, Transcript, UnreadableError
from replays.match.state import audit
from replays.tournament.naming import is_nameless
from service.application.imports import parsing
from service.application.imports.options import Options

_NO_DATE = Text(
    'The file does not say when this was played. Give the day, as the answer "date": 2026-03-01.',
    "文件里没有比赛日期。请填写日期（date），如 2026-03-01。",
)
_NO_NAMES = Text(
    "this table's players have no names. Head each column of scores with its player's name",
    "这一桌没有选手姓名。请用选手姓名作为各得分列的表头",
)
_TOO_MANY = Text(
    f"A tournament's file may hold at most {parsing.MAX_RECORDS} tables.",
    f"一项赛事的文件最多 {parsing.MAX_RECORDS} 桌。",
)


def read(kind: Kind, content: bytes, options: Options) -> Preview:
    """A tournament has one of the `results` for each of its `matches`, under the same id."""
    if kind == "ledger":
        return preview_ledger(BytesIO(content), options.answers or {})
    found = preview_crosstable(BytesIO(content), options.for_reading)
    found = found or _records_and_byes(content, options)
    mistakes = [*found.mistakes, *[Mistake(_TOO_MANY)] * (len(found.matches) > parsing.MAX_RECORDS)]
    given = (options.answers or {}).get("date", "")
    matches, results = [], []
    for match, day in zip(found.matches, _days(found.matches, day_in(given)), strict=True):
        try:
            record = replace(match, transcript=parsing.as_record(match.transcript, options))
            results.append(_totals(record, day))
            matches.append(record)
        except UnreadableError as error:
            mistakes += () if match.skipped else error.mistakes
    if any(row.date is None for row in results) or (given and not day_in(given)):
        mistakes.append(Mistake(_NO_DATE))
    return replace(found, matches=matches, results=results, mistakes=mistakes)


def _records_and_byes(content: bytes, options: Options) -> Preview:
    found = parsing.records_of(content, options.for_reading)
    if not (lines := list(bye_lines(found))):
        return found
    without = replace(options, answers={**(options.answers or {}), **blanked(lines)})
    rest = parsing.records_of(content, without.for_reading)
    return replace(rest, lines=found.lines, byes=list(byes_of(lines, rest)))


def vacant_seat(record: Transcript) -> int | None:
    """The seat that nobody ever had, at a table of three."""
    rulings = (event for event in record.events if isinstance(event, Ruling))
    return next((ruling.seat for ruling in rulings if ruling.hand == 1), None)


def _days(
    matches: list[PreviewedMatch], given: datetime.date | None
) -> Iterator[datetime.date | None]:
    """A table with no date has that of the one before it."""
    day = next((match.date for match in matches if match.date), None)
    for match in matches:
        day = match.date or day
        yield given or day


def _totals(match: PreviewedMatch, day: datetime.date | None) -> LedgerRow:
    record = match.transcript
    seats = [seat for seat in range(4) if seat != vacant_seat(record)]
    names, state = tuple(record.match.players[seat] for seat in seats), audit(record)
    if is_nameless(names) or set(names) <= {"East", "South", "West", "North"}:
        raise UnreadableError(Mistake(_NO_NAMES, record.source, record.place(1)))
    return LedgerRow(
        id=match.id,
        date=day,
        written=tuple(match.written[seat] for seat in seats),
        names=names,
        scores=tuple(state.scores[seat] for seat in seats),
        source=record.source or LINES,
        place=record.place(min(2, len(record.events))),
        skipped=match.skipped,
    )
