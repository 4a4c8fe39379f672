"""Lists the imported ledgers' rows, and settles one that may be the same play as later matches."""

import datetime
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from sqlmodel import Session, col, select

from events.imports import STREAM, Counting, Entry, Settled
from events.text import Text
from replays.season.imports import Imports
from replays.season.overlaps import Tables, is_doubtful
from replays.tournament.members import Members
from service.application.aggregates.imports import LoadedImports
from service.application.installation import Installation
from service.application.members.enrolment import members_in, members_of
from service.application.old_results import history
from service.auth import policy
from service.auth.principals import Caller
from service.db.result_tables import StoredResult
from service.errors import NotFoundError
from service.projections import ledgers

Status = Literal["counted", "doubtful", "set_aside"]


class ImportedRow(Struct):
    """`recorded` has each player's sum in that day's matches, or null if they played in none.

    A `doubtful` row counts, provisionally. One that is `set_aside` does not.
    """

    id: int
    import_id: str
    date: datetime.date
    player_ids: list[str]
    players: list[str]
    scores: list[int]
    recorded: list[int | None]
    status: Status


class ImportedRows(Struct):
    rows: list[ImportedRow]


def listed(
    installation: Installation,
    caller: Caller,
    first: datetime.date = datetime.date.min,
    last: datetime.date = datetime.date.max,
    overlapping: bool = False,
) -> ImportedRows:
    """The earliest first. The `overlapping` ones are those that are doubtful or set aside."""
    policy.require(policy.runs_club, caller)
    with installation.database.snapshot() as session:
        imports = installation.repository.load(session, LoadedImports, STREAM).imports
        wanted = [e for _, e in imports.ledger_rows.values() if first <= e.date <= last]
        if overlapping:
            doubtful = select(StoredResult.sequence).where(
                ledgers.IS_A_LEDGERS, col(StoredResult.provisional)
            )
            numbers = imports.set_aside.union(session.exec(doubtful))
            wanted = [entry for entry in wanted if entry.result in numbers]
        wanted.sort(key=lambda entry: (entry.date, entry.result))
        return ImportedRows(_shown(session, imports, members_of(installation, session), wanted))


def settle(installation: Installation, caller: Caller, row: int, count: Counting) -> ImportedRow:
    """Saying the same again changes nothing."""
    policy.require(policy.runs_club, caller)
    with installation.unit_of_work() as work:
        imports, members = work.load(LoadedImports, STREAM).imports, members_in(work)
        if row not in imports.ledger_rows:
            text = Text("No ledger has this row now.", "旧账里已经没有这条成绩。")
            raise NotFoundError("ledger_row_not_found", text)
        _, entry = imports.ledger_rows[row]
        tables = Tables(ledgers.matches_on(work.session, {entry.date}), members.person_of)
        matches = tuple(sorted(tables.shared(entry.date, entry.players)))
        before = imports.settled.get(row)
        if not before or (before.count, before.matches) != (count, matches):
            history.append(work, caller, Settled(row, count, matches))
        return _shown(work.session, work.load(LoadedImports, STREAM).imports, members, [entry])[0]


def _shown(
    session: Session, imports: Imports, members: Members, entries: list[Entry]
) -> list[ImportedRow]:
    tables = Tables(ledgers.matches_on(session, {e.date for e in entries}), members.person_of)

    def status(number: int) -> Status:
        if number in imports.set_aside:
            return "set_aside"
        return "doubtful" if is_doubtful(imports, number, tables) else "counted"

    return [
        ImportedRow(
            id=entry.result,
            import_id=imports.ledger_rows[entry.result][0],
            date=entry.date,
            player_ids=[members.person_of(player) for player in entry.players],
            players=[members.details[members.person_of(p)].name for p in entry.players],
            scores=list(entry.scores),
            recorded=[_sum(r.score for r in tables.of(entry.date, p)) for p in entry.players],
            status=status(entry.result),
        )
        for entry in entries
    ]


def _sum(scores: Iterable[int]) -> int | None:
    found = list(scores)
    return sum(found) if found else None
