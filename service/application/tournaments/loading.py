"""Tournaments as folded from their streams, together with their tables' results."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from sqlalchemy import Connection, select

from events.proof.chain import Batch, Row, seal
from events.store import streams
from events.tournament import STREAM_KIND, Entered, Placing, Removed, TournamentEvent, decode_events
from replays.tournament import editions
from replays.tournament.results import MatchResult, Results
from replays.tournament.standings import Standings, standings
from replays.tournament.state import Tournament
from service.application.installation import Installation
from service.projections import tournaments
from service.projections.catalog import MATCHES

KEPT_TOURNAMENTS = 32

_decode_result = msgspec.json.Decoder(MatchResult).decode


class Loaded(NamedTuple):
    rows: Sequence[Row]
    tournament: Tournament

    def grown(self, rows: Sequence[Row]) -> "Loaded":
        if not rows:
            return self
        events = [*self.tournament.events, *_events(rows)]
        return Loaded([*self.rows, *rows], Tournament(self.tournament.id, events))


class Snapshot:
    """A tournament and its results at one moment. Nothing in it changes, so threads share it."""

    def __init__(self, loaded: Loaded, results: Results, revision: str = "") -> None:
        self.loaded = loaded
        self.tournament = loaded.tournament
        self.results = results
        self.revision = revision

    @cached_property
    def standings(self) -> Standings:
        return standings(self.tournament, self.results)

    @cached_property
    def placings(self) -> tuple[Placing, ...]:
        """What an edition published now would hold."""
        return editions.placings(self.tournament, self.results)


_lock = threading.Lock()
_kept: WeakKeyDictionary[Installation, OrderedDict[str, Snapshot]] = WeakKeyDictionary()


def folded(rows: Sequence[Row]) -> Loaded:
    return Loaded(rows, Tournament(rows[0].stream, _events(rows)))


def load(connection: Connection, installation: Installation, tournament_id: str) -> Loaded:
    kept = _recall(installation, tournament_id)
    if kept is None:
        return folded(streams.load(connection, tournament_id))
    return kept.loaded.grown(streams.load(connection, tournament_id, kept.tournament.version))


def results_of(connection: Connection, tournament_id: str) -> Results:
    query = select(MATCHES.c.id, MATCHES.c.summary).filter_by(tournament_id=tournament_id)
    return {match: _decode_result(summary) for match, summary in connection.execute(query).all()}


def snapshot(installation: Installation, tournament_id: str) -> Snapshot | None:
    """Only this keeps what it loads, since a writer may have seen rows that were then undone."""
    with installation.database.read() as connection:
        # Read first, so that what follows is never older than the revision that it is kept under.
        revision = connection.scalar(
            select(tournaments.TOURNAMENTS.c.revision).filter_by(id=tournament_id)
        )
        if revision is None:
            return None
        found = _recall(installation, tournament_id)
        if found is None or found.revision != revision:
            loaded = load(connection, installation, tournament_id)
            found = Snapshot(loaded, results_of(connection, tournament_id), revision)
    with _lock:
        kept = _kept.setdefault(installation, OrderedDict())
        kept[tournament_id] = found
        kept.move_to_end(tournament_id)
        if len(kept) > KEPT_TOURNAMENTS:
            kept.popitem(last=False)
    return found


def store(
    connection: Connection, before: Loaded | str, events: Sequence[TournamentEvent], author: str
) -> Loaded:
    """Appends to a locked tournament or, given a new id, starts one."""
    batches = [Batch(len(events), msgspec.json.encode(events))]
    if isinstance(before, str):
        rows = seal(before, None, batches, author)
        after = folded(rows)
    else:
        rows = seal(before.tournament.id, before.rows[-1], batches, author)
        after = before.grown(rows)
    streams.append(connection, STREAM_KIND, rows)
    players = [event.player for event in events if isinstance(event, Entered | Removed)]
    tournaments.write(connection, after.tournament, players)
    return after


def _recall(installation: Installation, tournament_id: str) -> Snapshot | None:
    with _lock:
        return _kept.get(installation, OrderedDict()).get(tournament_id)


def _events(rows: Sequence[Row]) -> list[TournamentEvent]:
    return [event for row in rows for event in decode_events(row.body)]
