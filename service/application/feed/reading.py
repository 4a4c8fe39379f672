"""Reads the items that one caller may see. Access is judged as it stands when they are read."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Row, tuple_
from sqlmodel import Session, col, or_, select
from sqlmodel.sql.expression import Select

from replays.tournament.state import Tournament
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.feed.items import bare_update
from service.application.feed.storage import Place
from service.application.installation import Installation
from service.application.tournaments.authorised import visit
from service.auth import policy
from service.auth.principals import Caller
from service.db.feed_tables import StoredFeedItem
from service.db.projection_tables import StoredMatch, StoredTournament
from service.projections import catalog

MAX_ITEMS = 1000

_ORDER = (col(StoredFeedItem.number), col(StoredFeedItem.extra))
_ITEMS = Select[*tuple[Any, ...]](*StoredFeedItem.metadata.tables["feed_items"].c).order_by(*_ORDER)
_PUBLISHED = (
    select(StoredTournament.id).filter_by(published=True),
    select(StoredMatch.id).filter_by(published=True),
)


class Selection(NamedTuple):
    """All that decides which items a follower gets, so that equal followers share one reading."""

    caller: Caller
    tournament_id: str | None
    updates: bool
    limit: int


class Shown(NamedTuple):
    """`body` is the item as JSON."""

    place: Place
    cursor: str
    body: bytes


def select_for(
    installation: Installation, caller: Caller, tournament_id: str | None, updates: bool, limit: int
) -> Selection:
    """Refuses a tournament that the caller may not read, and the public if nothing is published."""
    if tournament_id is not None:
        visit(CommandContext(installation, caller, tournament_id))
    elif caller.role == "public":
        with installation.database.read() as session:
            if not any(session.exec(query.limit(1)).first() for query in _PUBLISHED):
                raise policy.refusal(caller)
    return Selection(Caller(caller.role, "", "", caller.scope), tournament_id, updates, limit)


def read(
    installation: Installation, session: Session, selection: Selection, after: Place, last: Place
) -> tuple[list[Shown], Place]:
    """The next items up to `last`, and the place up to which there are no others."""
    tournament_of = cache(
        lambda stream: installation.repository.load(session, LoadedTournament, stream).tournament
    )
    match_of = cache(lambda stream: catalog.find(session, stream))

    def shown() -> Iterator[Shown]:
        for row in _rows(session, selection, after, last):
            tournament = tournament_of(row.tournament_id) if row.tournament_id else None
            match = match_of(row.match_id) if row.match_id else None
            if body := _as_seen(selection, row, tournament, match):
                yield Shown(Place(row.number, row.extra), row.cursor, body)

    items = list(islice(shown(), selection.limit))
    return items, items[-1].place if len(items) == selection.limit else last


def _rows(session: Session, selection: Selection, after: Place, last: Place) -> Iterator[Row[Any]]:
    query = _ITEMS.where(*_narrowing(selection), tuple_(*_ORDER) <= last).limit(MAX_ITEMS)
    while after < last:
        rows = session.connection().execute(query.where(tuple_(*_ORDER) > after)).all()
        yield from rows
        after = Place(rows[-1].number, rows[-1].extra) if len(rows) == MAX_ITEMS else last


def _narrowing(selection: Selection) -> Iterator[ColumnElement[bool]]:
    """A limited token that names no tournament follows its own scope."""
    caller, scope = selection.caller, selection.caller.scope
    tournament, match = col(StoredFeedItem.tournament_id), col(StoredFeedItem.match_id)
    if not selection.updates:
        yield col(StoredFeedItem.type) != "updated"
    is_of_club = tournament.is_(None) & match.is_(None)
    if selection.tournament_id is not None:
        yield tournament == selection.tournament_id
    elif scope.tournament_id is not None:
        yield (tournament == scope.tournament_id) | is_of_club
    elif scope.match_id is not None:
        yield (match == scope.match_id) | is_of_club
    elif caller.role == "public":
        yield or_(tournament.in_(_PUBLISHED[0]), match.in_(_PUBLISHED[1]), is_of_club)


def _as_seen(
    selection: Selection,
    row: Row[Any],
    tournament: Tournament | None,
    match: catalog.MatchSummary | None,
) -> bytes | None:
    """Where an item is withheld, a follower of updates still learns that something changed."""
    caller = selection.caller
    is_hidden = tournament is not None and tournament.hides_standings
    reads_match = match is not None and (
        policy.reads_match(caller, match) or policy.spectates_match(caller, match, is_hidden)
    )
    reads_tournament = tournament is not None and policy.reads_tournament(caller, tournament)
    sees_standings = tournament is not None and policy.sees_standings(caller, tournament)
    is_of_club = row.tournament_id is None and row.match_id is None
    allowed = {
        "open": reads_match or reads_tournament or is_of_club,
        "results": reads_match or (reads_tournament and sees_standings),
        "match": reads_match,
        "table": match is not None and policy.joins_match(caller, match),
        "referee": match is not None and policy.referees_match(caller, match),
    }
    if allowed[row.access]:
        return bytes(row.body)
    if selection.updates and allowed["open"] and row.access != "referee":
        update = bare_update(row.at, row.tournament_id, row.match_id, row.cursor)
        return msgspec.json.encode(update)
    return None
