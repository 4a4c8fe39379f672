"""A projection of imported ledgers into `results`. An imported tournament's matches are there.

A row is provisional while it may be the same play as a match that was recorded after it.
"""

from collections.abc import Collection
from datetime import date

from sqlalchemy import ColumnElement, bindparam
from sqlmodel import Session, col, select, update

from replays.season.overlaps import Tables, is_doubtful
from replays.season.results import Result, of_ledger
from service.db.result_tables import StoredResult
from service.projections import results
from service.projections.changes import Changes, ImportsChange

_DATE, _MATCH = col(StoredResult.date), col(StoredResult.match_id)
_IS_PLAYED = col(StoredResult.kind) == "played"
IS_A_LEDGERS = _IS_PLAYED & _MATCH.is_(None)
_ROWS = (
    select(StoredResult.result_id, _DATE, StoredResult.sequence, StoredResult.provisional)
    .where(IS_A_LEDGERS)
    .distinct()
)
_MARK = (
    update(StoredResult)
    .where(col(StoredResult.result_id) == bindparam("result"))
    .values(provisional=bindparam("is_doubtful"))
)
_MOST_DAYS_LISTED = 500


def project(changes: Changes) -> None:
    session, days = changes.session, changes.result_days
    if changes.imports:
        _write(changes, changes.imports)
    if changes.members and (regrouped := changes.members.regrouped):
        theirs = select(_DATE).where(col(StoredResult.player_id).in_(regrouped))
        days.update(session.exec(theirs.distinct()))
    if days:
        _mark_doubtful(changes, days)


def matches_on(session: Session, days: Collection[date]) -> list[Result]:
    """The players' results from the matches that have ended on these days."""
    has_ended = _IS_PLAYED & _MATCH.is_not(None) & col(StoredResult.ended)
    found = results.find(session, _about(days), has_ended) if days else []
    return [result for result in found if result.date in days]


def _write(changes: Changes, change: ImportsChange) -> None:
    before, after = change.before, change.after
    for id, entries in after.counted.items():
        imported = after.imported[id]
        if imported.kind != "ledger" or (before and before.counted.get(id, []) == entries):
            continue
        rows = of_ledger(id, entries)
        results.write_event(changes, results.Event(id, "ledger", imported.title), rows)
    changes.result_days.update(
        after.current(number).date
        for number, settled in after.settled.items()
        if number in after.versions and not (before and before.settled.get(number) == settled)
    )


def _mark_doubtful(changes: Changes, days: Collection[date]) -> None:
    session = changes.session
    rows = session.connection().execute(_ROWS.where(_about(days))).all()
    if not rows:
        return
    played = matches_on(session, {day for _, day, _, _ in rows})
    imports, tables = changes.load_imports(), Tables(played, changes.load_members().person_of)
    marks, changed, played_days = [], set(), {result.date for result in played}
    for result_id, day, number, was in rows:
        if was != (day in played_days and is_doubtful(imports, number, tables)):
            marks.append({"result": result_id, "is_doubtful": not was})
            changed.add(day)
    if marks:
        session.connection().execute(_MARK, marks)
        results.revise(session, changed)


def _about(days: Collection[date]) -> ColumnElement[bool]:
    """These days, and where they are too many to list, those between them too."""
    is_few = len(days) <= _MOST_DAYS_LISTED
    return _DATE.in_(days) if is_few else _DATE.between(min(days), max(days))
