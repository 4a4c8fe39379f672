"""A tournament, folded from its stream, and together with its tables' results."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Self

import msgspec
from sqlalchemy import bindparam
from sqlmodel import Session, select

from events.proof.chain import Batch, Row
from events.tournament import STREAM_KIND, Placing, TournamentEvent, decode_events
from replays.tournament import editions
from replays.tournament.results import Results
from replays.tournament.standings import Standings, standings
from replays.tournament.state import Tournament
from service.application.aggregates.base import Aggregate
from service.application.repository import Repository
from service.db.projection_tables import StoredTournament
from service.projections import catalog
from service.projections.changes import TournamentChange

_BYTES_A_MATCH = 4000  # its result, and four lines of the standings
_REVISION = select(StoredTournament.revision).filter_by(id=bindparam("id"))


class LoadedTournament(Aggregate):
    kind = STREAM_KIND

    def __init__(self, rows: Sequence[Row], events: Sequence[TournamentEvent]) -> None:
        super().__init__(rows[0].stream, rows)
        self.tournament = Tournament(self.stream, events)
        self.snapshot: Snapshot | None = None
        self.snapshot_lock = threading.Lock()

    @classmethod
    def folded(cls, stream: str, rows: Sequence[Row]) -> Self:
        return cls(rows, _events(rows))

    def extended(self, rows: Sequence[Row]) -> Self:
        return type(self)([*self.rows, *rows], [*self.tournament.events, *_events(rows)])

    def with_events(self, events: Sequence[TournamentEvent], author: str) -> Self:
        return self.extended(self.sealed([batch_of(events)], author))

    def change_since(self, before: Self | None) -> TournamentChange:
        return TournamentChange(before.version if before else 0, self.tournament)

    @property
    def size(self) -> int:
        return super().size + _BYTES_A_MATCH * len(self.tournament.match_ids)


class Snapshot:
    """A tournament and its results at one moment. It never changes, so threads share it."""

    def __init__(self, loaded: LoadedTournament, results: Results, revision: str = "") -> None:
        self.rows = loaded.rows
        self.tournament = loaded.tournament
        self.results = results
        self.revision = revision

    @cached_property
    def standings(self) -> Standings:
        return standings(self.tournament, self.results)

    @cached_property
    def table_numbers(self) -> dict[tuple[int, str], list[int]]:
        """By round and player, the tables at which they are seated or credited."""
        numbers: dict[tuple[int, str], list[int]] = {}
        for each in self.tournament.rounds.values():
            seated = [self.results[m].player_ids for m in each.matches] or each.seating.tables
            for table, players in enumerate(seated, 1):
                for player in players:
                    numbers.setdefault((each.number, player), []).append(table)
        return numbers

    @cached_property
    def placings(self) -> tuple[Placing, ...]:
        """What an edition published now would hold."""
        return editions.placings(self.tournament, self.results)


def snapshot(session: Session, repository: Repository, tournament_id: str) -> Snapshot | None:
    # Read first, so that what follows is never older than the revision that it is kept under.
    revision = session.connection().scalar(_REVISION, {"id": tournament_id})
    if revision is None:
        return None
    # The revision changes with the stream too, so any cached version that has it is current.
    found = repository.load(session, LoadedTournament, tournament_id, version=1).snapshot
    if found is not None and found.revision == revision:
        return found
    loaded = repository.load(session, LoadedTournament, tournament_id)
    with loaded.snapshot_lock:  # after a hand, many pages ask at once
        if loaded.snapshot is None or loaded.snapshot.revision != revision:
            loaded.snapshot = Snapshot(loaded, catalog.results_of(session, tournament_id), revision)
        return loaded.snapshot


def batch_of(events: Sequence[TournamentEvent]) -> Batch:
    return Batch(len(events), msgspec.json.encode(events))


def _events(rows: Sequence[Row]) -> list[TournamentEvent]:
    return [event for row in rows for event in decode_events(row.body)]
