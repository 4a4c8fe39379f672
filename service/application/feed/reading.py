"""Reads the items that one caller may see. Access is judged as it stands when they are read."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Integer, Row, bindparam, true, tuple_
from sqlmodel import Session, col, or_, select
from sqlmodel.sql.expression import Select

from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.feed import storage
from service.application.feed.items import Access, bare_update
from service.application.feed.storage import Place
from service.application.installation import Installation
from service.application.tournaments import setup
from service.application.tournaments.authorised import visit
from service.auth import policy
from service.auth.principals import Caller
from service.db.feed_tables import StoredFeedItem
from service.db.projection_tables import StoredMatch, StoredPlayer, StoredTournament
from service.projections import catalog

MAX_ITEMS = 1000
# A reading starts at a multiple of this, so that followers at nearby places share its query.
SHARED_ITEMS = 16
QUERIES_KEPT = 128

_ORDER = (col(StoredFeedItem.number), col(StoredFeedItem.extra))
_ITEMS = Select[*tuple[Any, ...]](*StoredFeedItem.metadata.tables["feed_items"].c).order_by(*_ORDER)
_BOUNDS = ("after", "after_extra", "last", "last_extra")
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
    return Selection(replace(caller, author="", label=""), tournament_id, updates, limit)


class Reader:
    """Reads up to the last item there is now. Its readings share their queries."""

    def __init__(self, installation: Installation, session: Session) -> None:
        load = installation.repository.load
        self.last = storage.last(session)[0]
        self._tournament = cache(lambda stream: load(session, LoadedTournament, stream).tournament)
        self._match = cache(partial(catalog.find, session))
        self._page = cache(partial(_page, session, self.last))

    def read(self, selection: Selection, after: Place) -> tuple[list[Shown], Place]:
        """The next items, and the place up to which there are no others."""
        items = list(islice(self._shown(selection, after), selection.limit))
        return items, items[-1].place if len(items) == selection.limit else self.last

    def _shown(self, selection: Selection, after: Place) -> Iterator[Shown]:
        subject = selection.tournament_id or selection.caller
        start = Place(after.number - after.number % SHARED_ITEMS) if after < self.last else after
        while start < self.last:
            rows = self._page(subject, selection.updates, start)
            for row in rows[bisect_right(rows, after, key=_place) :]:
                if body := self._as_seen(selection, row):
                    yield Shown(_place(row), row.cursor, body)
            start = _place(rows[-1]) if len(rows) == MAX_ITEMS else self.last

    def _as_seen(self, selection: Selection, row: Row[Any]) -> bytes | None:
        """Where an item is withheld, a follower of updates still learns that something changed."""
        if self._allows(selection.caller, row, row.access):
            return bytes(row.body)
        tells = selection.updates and row.access != "referee"
        if tells and self._allows(selection.caller, row, "open"):
            update = bare_update(row.at, row.tournament_id, row.match_id, row.cursor)
            return msgspec.json.encode(update)
        return None

    def _allows(self, caller: Caller, row: Row[Any], access: Access) -> bool:
        """The tournament is asked first, which saves most followers a query for each match."""
        tournament = self._tournament(row.tournament_id) if row.tournament_id else None
        if access in ("open", "results") and tournament is not None:
            is_shown = access == "open" or policy.sees_standings(caller, tournament)
            if is_shown and policy.reads_tournament(caller, tournament):
                return True
        if row.match_id is None:
            return access == "open" and tournament is None
        if (match := self._match(row.match_id)) is None:
            return False
        if access == "referee":
            return policy.referees_match(caller, match)
        if access == "table":
            return policy.joins_match(caller, match)
        is_hidden = tournament is not None and tournament.hides_standings
        return policy.reads_match(caller, match) or policy.spectates_match(caller, match, is_hidden)


def _place(row: Row[Any]) -> Place:
    return Place(row.number, row.extra)


def _page(
    session: Session, last: Place, subject: str | Caller, updates: bool, after: Place
) -> Sequence[Row[Any]]:
    bounds = dict(zip(_BOUNDS, (*after, *last), strict=True))
    return session.connection().execute(_query(subject, updates), bounds).all()


@lru_cache(QUERIES_KEPT)
def _query(subject: str | Caller, updates: bool) -> Select[*tuple[Any, ...]]:
    place, bounds = tuple_(*_ORDER), [bindparam(name, type_=Integer) for name in _BOUNDS]
    query = _ITEMS.where(_about(subject), place > tuple_(*bounds[:2]), place <= tuple_(*bounds[2:]))
    if not updates:
        query = query.where(col(StoredFeedItem.type) != "updated")
    return query.limit(MAX_ITEMS)


def _about(subject: str | Caller) -> ColumnElement[bool]:
    """The items of a tournament, or those that a caller follows who names none."""
    tournament, match = col(StoredFeedItem.tournament_id), col(StoredFeedItem.match_id)
    if isinstance(subject, str):
        return tournament == subject
    if policy.follows_club(subject):
        return true()
    is_of_club = tournament.is_(None) & match.is_(None)
    if subject.scope.tournament_id is not None:
        return (tournament == subject.scope.tournament_id) | is_of_club
    if subject.scope.match_id is not None:
        return (match == subject.scope.match_id) | is_of_club
    keys = [key for player in subject.player_ids for key in catalog.participant_keys(player)]
    return or_(
        tournament.in_(select(StoredTournament.id).where(setup.in_scope(subject))),
        match.in_(select(StoredPlayer.match_id).where(col(StoredPlayer.player).in_(keys))),
        match.in_(_PUBLISHED[1]),
        is_of_club,
    )
