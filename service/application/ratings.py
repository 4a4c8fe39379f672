"""Everybody's ratings, kept in memory and rated again from the first day that has changed."""

import datetime
import threading
from collections.abc import Mapping
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from sqlmodel import Session, col
from sqlmodel.sql.expression import Select

from events.members import STREAM
from replays.season.ratings import Estimate, Game, Histories, at_end_of, before, rate, rate_packed
from replays.tournament.members import Members
from service.application.aggregates.members import LoadedMembers
from service.application.repository import Repository
from service.db.database import Database
from service.db.result_tables import StoredResult
from service.projections import results
from service.runtime import child_process

REFRESH_SECONDS = 2
# More games than this are rated in a child process, where they cannot slow recording.
MOST_GAMES_IN_THREAD = 1000
# Only one request waits longer for another's work, since each holds one of the few threads.
PATIENCE_SECONDS = 0.1

_RATED = (
    Select[*tuple[Any, ...]](
        col(StoredResult.result_id),
        col(StoredResult.date),
        col(StoredResult.provisional),
        col(StoredResult.place),
        col(StoredResult.player_id),
    )
    .where(col(StoredResult.kind) == "played", col(StoredResult.ended), ~col(StoredResult.hidden))
    .order_by(*results.ORDER_OF_PLAY)
)


class Rating(Struct, frozen=True, gc=False):
    """As it stood after the result of `result_id`, on `date`."""

    date: datetime.date
    result_id: str
    rating: int
    provisional: bool


class Ratings(NamedTuple):
    """By person. While they are being worked out anew they are `outdated`, and all provisional."""

    revision: int
    merged_into: Mapping[str, str]
    histories: Histories
    outdated: bool = False

    def of(self, person: str, day: datetime.date = datetime.date.max) -> Rating | None:
        """At the end of that day. None before the person's first rated result."""
        estimate = at_end_of(self.histories.get(person, []), day)
        return self._shown(estimate) if estimate else None

    def daily(self, person: str) -> list[Rating]:
        """The last of each day."""
        last = {estimate.date: estimate for estimate in self.histories.get(person, [])}
        return [self._shown(estimate) for estimate in last.values()]

    def _shown(self, estimate: Estimate) -> Rating:
        provisional = self.outdated or estimate.provisional
        return Rating(estimate.date, estimate.result_id, estimate.rating, provisional)


class RatingCache:
    def __init__(self, database: Database, repository: Repository) -> None:
        self._database = database
        self._repository = repository
        self._lock = threading.Lock()
        self._waiting = threading.Lock()
        self._ratings = Ratings(0, {}, {})
        self._rated_last: tuple[datetime.date, list[Game]] | None = None

    def current(self) -> Ratings:
        """Call it outside any session, since it can take a second."""
        if not self._lock.acquire(timeout=PATIENCE_SECONDS):
            if not self._waiting.acquire(blocking=False):
                return self._ratings._replace(outdated=True)
            self._lock.acquire()
            self._waiting.release()
        try:
            self._ratings = self._refreshed(self._ratings)
            return self._ratings
        finally:
            self._lock.release()

    def _refreshed(self, known: Ratings) -> Ratings:
        with self._database.read() as session:
            revision = results.revision(session)
            members = self._repository.load(session, LoadedMembers, STREAM).members
            if (revision, members.merged_into) == (known.revision, known.merged_into):
                return known
            day = datetime.date.min
            if members.merged_into == known.merged_into:
                day = results.earliest_change(session, known.revision) or day
            games = _games_from(session, day, members)
        if (day, games) == self._rated_last:  # as after each hand of a match still in play
            return Ratings(revision, members.merged_into, known.histories)
        kept = before(known.histories, day)
        latest = {person: history[-1] for person, history in kept.items()}
        for person, added in _rated(latest, games).items():
            kept[person] = kept.get(person, []) + added
        self._rated_last = (day, games) if len(games) <= MOST_GAMES_IN_THREAD else None
        return Ratings(revision, members.merged_into, kept)


def _games_from(session: Session, day: datetime.date, members: Members) -> list[Game]:
    """Somebody who is twice in a ledger's row, under two ids, has the better place."""
    people = {member: members.person_of(member) for member in members.merged_into}
    rows = session.connection().execute(_RATED.where(col(StoredResult.date) >= day))
    games = []
    for (result_id, date, provisional), shares in groupby(rows, lambda row: row[:3]):
        places: dict[str, int] = {}
        for place, person in sorted((row[3], people.get(row[4], row[4])) for row in shares):
            places.setdefault(person, place)
        games.append(Game(result_id, date, places, provisional))
    return games


def _rated(latest: dict[str, Estimate], games: list[Game]) -> dict[str, list[Estimate]]:
    if len(games) <= MOST_GAMES_IN_THREAD:
        return rate(latest, games)
    # Pickling so many objects would hold the interpreter for much longer.
    packed = child_process.call(partial(rate_packed, msgspec.msgpack.encode((latest, games))))
    return msgspec.msgpack.decode(packed, type=dict[str, list[Estimate]])
