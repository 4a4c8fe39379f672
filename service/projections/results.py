"""A projection of every result that counts towards seasons and ratings, a row for each player."""

from collections.abc import Collection, Iterable
from datetime import UTC, date, datetime, timedelta
from operator import attrgetter
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, delete, exists, func, insert, select, update
from sqlmodel.sql.expression import Select

from events import tournament as t
from replays.match.practice import has_bots
from replays.season.results import Result, When, of_casual_game, of_tournament
from replays.tournament.results import MatchResult
from replays.tournament.state import Tournament
from service.db.projection_tables import StoredMatch
from service.db.result_tables import StoredResult, StoredResultDay, StoredResultEvent
from service.db.sql import upsert
from service.db.tables import StoredLink
from service.projections.changes import Changes, TournamentChange

EventKind = Literal["tournament", "night", "ledger"]

ORDER_OF_PLAY = (col(StoredResult.date), col(StoredResult.sequence), col(StoredResult.result_id))
_RESULTS = Select[*tuple[Any, ...]](*(getattr(StoredResult, f) for f in Result.__struct_fields__))
_DELETE = delete(StoredResult).filter_by(
    result_id=bindparam("result"), player_id=bindparam("player")
)
_DAYS_OF_MATCHES = select(col(StoredResult.date)).where(
    col(StoredResult.result_id).in_(bindparam("matches", expanding=True))
)
_NEXT_REVISION = select(func.max(aliased(StoredResultDay).revision) + 1).scalar_subquery()
_REVISE = update(StoredResultDay).values(revision=_NEXT_REVISION)
_REVISE_DAY = _REVISE.where(col(StoredResultDay.date) == bindparam("day"))
_REVISE_DAYS_OF = _REVISE.where(col(StoredResultDay.date).in_(_DAYS_OF_MATCHES))
_INSERT = insert(StoredResult)
_MATCHES = select(StoredMatch.id, StoredMatch.played, StoredMatch.created, StoredMatch.summary)
_IS_UPLOADED = col(StoredMatch.submission_id).is_not(None) | exists().where(
    col(StoredLink.match_id) == StoredMatch.id, col(StoredLink.is_new)
)
_MOVES_NO_RESULT = (
    t.Arrived
    | t.Departed
    | t.Timed
    | t.ClockSet
    | t.Planned
    | t.Closed
    | t.Uploaded
    | t.Reaudited
    | t.Edition
    | t.Revised
)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

_decode_result = msgspec.json.Decoder(MatchResult).decode


class Event(NamedTuple):
    id: str
    kind: EventKind
    name: str
    hidden: bool = False


def project(changes: Changes) -> None:
    session, linked = changes.session, set[str]()
    for tournament_id, moved in changes.by_tournament.items():
        tournament = changes.load_tournament(tournament_id)
        change = changes.tournaments.get(tournament_id)
        if tournament.annulled:
            write_event(changes, _event_of(tournament), [])
        elif change and _moves_any_result(session, change):
            _project_tournament(changes, tournament)
        elif tables := moved.keys() & tournament.tables.keys():
            results, times = _matches(session, col(StoredMatch.id).in_(tables))
            rows = of_tournament(tournament, results, times, is_whole=False)
            _replace(changes, col(StoredResult.result_id).in_(tables), rows)
        linked.update(moved)
    if loose := [
        match
        for match, change in changes.matches.items()
        if change.after.summary.player_ids and match not in linked
        if not has_bots(change.after.summary.participant_ids)
        if change.moves_result or change.before is None or change.before.date != change.after.date
    ]:
        _project_casual_games(changes, loose)


def write_event(changes: Changes, event: Event, rows: Iterable[Result]) -> None:
    """Makes these the event's only results. Writing the same again changes nothing."""
    upsert(changes.session, StoredResultEvent, [event._asdict()], ("kind", "name", "hidden"))
    _replace(changes, col(StoredResult.event_id) == event.id, rows)


def find(session: Session, *conditions: ColumnElement[bool]) -> list[Result]:
    """In no particular order."""
    rows = session.connection().execute(_RESULTS.where(*conditions)).all()
    return [Result(*row) for row in rows]


def revision(session: Session, first: date = date.min, last: date = date.max) -> int:
    """Rises whenever a result of these days changes. Read it before the results."""
    latest = select(func.max(StoredResultDay.revision))
    if (first, last) != (date.min, date.max):
        latest = latest.where(col(StoredResultDay.date).between(first, last))
    return session.connection().scalar(latest) or 0


def revise_days_of(session: Session, match_ids: Collection[str]) -> None:
    """Raises the revision of these matches' days, for a change that their results do not show."""
    session.connection().execute(_REVISE_DAYS_OF, {"matches": match_ids})


def earliest_change(session: Session, since: int) -> date | None:
    """The first day whose results have changed after that revision."""
    query = select(func.min(StoredResultDay.date)).where(StoredResultDay.revision > since)
    return session.connection().scalar(query)


def _event_of(tournament: Tournament) -> Event:
    kind: EventKind = "night" if tournament.is_night else "tournament"
    return Event(tournament.id, kind, tournament.setup.name, tournament.hides_standings)


def _moves_any_result(session: Session, change: TournamentChange) -> bool:
    if not all(isinstance(event, _MOVES_NO_RESULT) for event in change.events):
        return True
    was_hidden = select(StoredResultEvent.hidden).filter_by(id=change.after.id)
    return session.connection().scalar(was_hidden) != change.after.hides_standings


def _project_tournament(changes: Changes, tournament: Tournament) -> None:
    is_its_own = col(StoredMatch.tournament_id) == tournament.id
    # A rebuild meets a match before its tournament, and takes it for a casual game.
    own = col(StoredResult.result_id).in_(select(StoredMatch.id).where(is_its_own))
    _replace(changes, own & col(StoredResult.event_id).is_distinct_from(tournament.id), [])
    rows = of_tournament(tournament, *_matches(changes.session, is_its_own))
    write_event(changes, _event_of(tournament), rows)


def _project_casual_games(changes: Changes, match_ids: Collection[str]) -> None:
    """An uploaded match does not count, since its players' ids may be another club's."""
    is_casual = col(StoredMatch.tournament_id).is_(None) & ~_IS_UPLOADED
    results, times = _matches(changes.session, col(StoredMatch.id).in_(match_ids) & is_casual)
    if results:
        rows = [row for m in results for row in of_casual_game(m, times[m], results[m])]
        _replace(changes, col(StoredResult.result_id).in_(results), rows)


def _matches(
    session: Session, condition: ColumnElement[bool]
) -> tuple[dict[str, MatchResult], dict[str, When]]:
    results, times = {}, {}
    for match, played, created, summary in session.exec(_MATCHES.where(condition)):
        results[match] = _decode_result(summary)
        microseconds = (created - _EPOCH) // timedelta(microseconds=1)
        times[match] = When(played.astimezone(UTC).date(), microseconds)
    return results, times


def _replace(changes: Changes, condition: ColumnElement[bool], rows: Iterable[Result]) -> None:
    """Writes only what differs, so that a revision rises only for a real change."""
    session = changes.session
    old, new, connection = set(find(session, condition)), set(rows), session.connection()
    stale = old - new
    if stale and not new:
        connection.execute(delete(StoredResult).where(condition))
    elif stale:
        connection.execute(_DELETE, [{"result": r.result_id, "player": r.player_id} for r in stale])
    if fresh := new - old:
        in_order = sorted(fresh, key=attrgetter("date", "result_id"))  # quicker for the indexes
        connection.execute(_INSERT, [asdict(row) for row in in_order])
    changes.result_days |= {r.date for r in stale | fresh if r.ended and r.kind == "played"}
    revise(session, {row.date for row in stale | fresh})


def revise(session: Session, days: Collection[date]) -> None:
    connection = session.connection()
    if len(days) == 1 and connection.execute(_REVISE_DAY, {"day": min(days)}).rowcount:
        return  # the usual case, a hand in play, in one statement
    if days:
        raised = revision(session) + 1
        revised = [{"date": day, "revision": raised} for day in days]
        upsert(session, StoredResultDay, revised, ["revision"])
