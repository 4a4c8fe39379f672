"""Reads the items that one caller may see. Access is judged as it stands when they are read."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Row, true, tuple_
from sqlmodel import Session, col, or_, select
from sqlmodel.sql.expression import Select

from replays.tournament.state import Tournament
from service.application.aggregates.tournament import LoadedTournament
from service.application.context import CommandContext
from service.application.feed import storage
from service.application.feed.items import bare_update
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
        while after < self.last:
            rows = self._page(subject, selection.updates, after)
            for row in rows:
                tournament = self._tournament(row.tournament_id) if row.tournament_id else None
                match = self._match(row.match_id) if row.match_id else None
                if body := _as_seen(selection, row, tournament, match):
                    yield Shown(Place(row.number, row.extra), row.cursor, body)
            after = Place(rows[-1].number, rows[-1].extra) if len(rows) == MAX_ITEMS else self.last


def _page(
    session: Session, last: Place, subject: str | Caller, updates: bool, after: Place
) -> Sequence[Row[Any]]:
    query = _ITEMS.where(_about(subject), tuple_(*_ORDER) > after, tuple_(*_ORDER) <= last)
    if not updates:
        query = query.where(col(StoredFeedItem.type) != "updated")
    return session.connection().execute(query.limit(MAX_ITEMS)).all()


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
