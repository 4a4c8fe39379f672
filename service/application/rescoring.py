"""Works the stored summaries out again after an upgrade that changed the engine version."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, select
from sqlmodel import Field, SQLModel

from events.play import four
from events.store import streams
from events.store.errors import NewerDatabaseError
from events.tournament import Rescored
from replays.engine.version import ENGINE_VERSION
from replays.tournament.editions import counted_matches
from replays.tournament.results import Results
from service.application import integrity
from service.application.tournaments import edition_publisher, loading
from service.db.database import Database
from service.db.sql import insert_if_absent, table_of
from service.projections import catalog, tournaments
from service.projections.catalog import MATCHES

MATCHES_A_TRANSACTION = 200

log = logging.getLogger(__name__)


class StoredEngineVersion(SQLModel, table=True):
    __tablename__ = "engine_version"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    version: int


ENGINE = table_of(StoredEngineVersion)


def bring_up_to_date(database: Database) -> None:
    """Call before any figure is served. If it is cut short, the next start finishes it."""
    with database.read() as connection:
        version = connection.scalar(select(ENGINE.c.version)) or 1
        if version > ENGINE_VERSION:
            raise NewerDatabaseError
        if version == ENGINE_VERSION:
            return
        tournament_ids = connection.scalars(select(tournaments.TOURNAMENTS.c.id)).all()
    for tournament_id in tournament_ids:
        _rescore_tournament(database, tournament_id)
    others = _sound_matches(database, None)
    for start in range(0, len(others), MATCHES_A_TRANSACTION):
        with _alone(database) as connection:
            _rescore(connection, others[start : start + MATCHES_A_TRANSACTION])
    with _alone(database) as connection:
        connection.execute(ENGINE.update().values(version=ENGINE_VERSION))


def _rescore_tournament(database: Database, tournament_id: str) -> None:
    """In one transaction with its edition, which is the only record of the figures before."""
    matches, is_sound = _sound_matches(database, tournament_id), _is_sound(database, tournament_id)
    with _alone(database) as connection:
        before = loading.results_of(connection, tournament_id)
        _rescore(connection, matches)
        tournaments.lock(connection, tournament_id)
        if is_sound:
            loaded = loading.folded(streams.load(connection, tournament_id))
            after = loading.results_of(connection, tournament_id)
            rescored = _differences(counted_matches(loaded.tournament), before, after)
            edition_publisher.publish_edition(
                connection, loaded, "engine", rescored=tuple(rescored)
            )


@contextmanager
def _alone(database: Database) -> Iterator[Connection]:
    """A transaction for which other servers that start at the same time wait."""
    with database.write() as connection:
        connection.execute(insert_if_absent(connection, ENGINE), {"id": 1, "version": 1})
        connection.execute(ENGINE.update().values(version=ENGINE.c.version))
        yield connection


def _sound_matches(database: Database, tournament_id: str | None) -> list[tuple[str, str | None]]:
    """Each with the submission that it came from."""
    query = select(MATCHES.c.id, MATCHES.c.submission_id).filter_by(tournament_id=tournament_id)
    with database.read() as connection:
        rows = connection.execute(query).all()
    return [(row.id, row.submission_id) for row in rows if _is_sound(database, row.id)]


def _is_sound(database: Database, stream: str) -> bool:
    """Figures from a record that was tampered with must not be signed into an edition."""
    damage = integrity.damage(database, stream)
    if damage is not None:
        log.warning("not rescored", extra={"fields": {"stream": stream, "cause": damage.en}})
    return damage is None


def _rescore(connection: Connection, matches: Iterable[tuple[str, str | None]]) -> None:
    for match, submission_id in matches:
        catalog.rebuild_entry(connection, match, submission_id)


def _differences(matches: Iterable[str], before: Results, after: Results) -> Iterator[Rescored]:
    for match in matches:
        old, new = before[match], after[match]
        if (old.official_totals, old.settled) != (new.official_totals, new.settled):
            totals = four(old.official_totals), four(new.official_totals)
            yield Rescored(match, *totals, old.settled, new.settled)
