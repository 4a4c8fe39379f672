"""Brings the projections up to the head of the feed, after an upgrade or when asked to."""

import logging
from collections.abc import Iterator, Sequence
from typing import TypeVar

from sqlmodel import col, select, update

from events.play import four
from events.store import feed
from events.tournament import Rescored
from replays.engine.version import ENGINE_VERSION
from replays.tournament.editions import counted_matches
from replays.tournament.results import Results
from service.application import integrity
from service.application.aggregates.base import Aggregate
from service.application.aggregates.imports import LoadedImports
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.members import LoadedMembers
from service.application.aggregates.season import LoadedSeason
from service.application.aggregates.tournament import LoadedTournament
from service.application.edition_publisher import Occasion, publish_edition
from service.application.installation import Installation
from service.application.unit_of_work import UnitOfWork
from service.db.projection_tables import Checkpoint, StoredMatch
from service.projections import catalog, registry

MATCHES_A_TRANSACTION = 100

_OF_THE_CLUB: tuple[type[Aggregate], ...] = (LoadedMembers, LoadedSeason, LoadedImports)
_Aggregate = TypeVar("_Aggregate", bound=Aggregate)

log = logging.getLogger(__name__)


def rebuild(installation: Installation) -> None:
    """Writes every projection afresh. Rows are replaced in place, so the service may run."""
    with installation.database.write() as session:
        session.exec(update(Checkpoint).values(position=0))
    catch_up(installation)


def catch_up(installation: Installation) -> None:
    """Call before any figure is served. If it is cut short, the next start goes on from there.

    Each stream is projected once, as it now stands, when its latest feed entry is reached.
    """
    while True:
        with installation.database.write() as session:
            checkpoints = registry.checkpoints(session)
            position = min(each.position for each in checkpoints)
            is_new_engine = any(each.engine < ENGINE_VERSION for each in checkpoints)
            if position == feed.head(session.connection()):
                session.exec(update(Checkpoint).values(engine=ENGINE_VERSION))
                return
        with installation.database.read() as session:
            entries = feed.latest_entries(session.connection(), position)
        # First, since every other figure is told by member.
        with installation.unit_of_work() as work:
            for aggregate in _OF_THE_CLUB:
                changed = [stream for _, kind, stream in entries if kind == aggregate.kind]
                for loaded in _sound(work, aggregate, changed):
                    if change := loaded.change_since(None):
                        work.changes.add(loaded.stream, change)
        for end, matches, tournament_id in _batches(entries):
            with installation.unit_of_work() as work:
                # A tournament's matches go with it, since only its edition keeps the old figures.
                query = select(StoredMatch.id).where(col(StoredMatch.tournament_id).is_not(None))
                later = set(work.session.exec(query.where(col(StoredMatch.id).in_(matches))))
                _project_matches(work, [match for match in matches if match not in later])
                if tournament_id is not None:
                    _project_tournament(work, tournament_id, is_new_engine)
                registry.advance(work.session, position, end)
            position = end


def _batches(entries: list[tuple[int, str, str]]) -> Iterator[tuple[int, list[str], str | None]]:
    """For each transaction: its last position, its matches, and the tournament that ends it."""
    matches: list[str] = []
    for position, kind, stream in entries:
        if kind == LoadedMatch.kind:
            matches.append(stream)
        is_tournament = kind == LoadedTournament.kind
        if is_tournament or len(matches) == MATCHES_A_TRANSACTION or position == entries[-1][0]:
            yield position, matches, stream if is_tournament else None
            matches = []


def _project_tournament(work: UnitOfWork, tournament_id: str, is_new_engine: bool) -> None:
    before = catalog.results_of(work.session, tournament_id) if is_new_engine else {}
    for loaded in _sound(work, LoadedTournament, [tournament_id]):
        _project_matches(work, loaded.tournament.match_ids)
        work.changes.add(tournament_id, loaded.change_since(None))
        work.flush()
        if is_new_engine:
            after = catalog.results_of(work.session, tournament_id)
            rescored = tuple(_differences(counted_matches(loaded.tournament), before, after))
            publish_edition(work, tournament_id, Occasion("engine", rescored=rescored))


def _project_matches(work: UnitOfWork, matches: Sequence[str]) -> None:
    for loaded in _sound(work, LoadedMatch, matches):
        work.changes.add(loaded.stream, loaded.change_since(None))
    work.flush()
    catalog.relink(work.session, matches)


def _sound(work: UnitOfWork, kind: type[_Aggregate], ids: Sequence[str]) -> Iterator[_Aggregate]:
    """Figures from a record that was tampered with must not be signed into an edition."""
    for stream, rows, damage in integrity.check(work.session, ids):
        if damage is None:
            yield kind.folded(stream, rows)
        else:
            log.warning("not projected", extra={"fields": {"stream": stream, "cause": damage.en}})


def _differences(matches: list[str], before: Results, after: Results) -> Iterator[Rescored]:
    for match in matches:
        old, new = before.get(match, after[match]), after[match]
        if (old.official_totals, old.settled) != (new.official_totals, new.settled):
            totals = four(old.official_totals), four(new.official_totals)
            yield Rescored(match, *totals, old.settled, new.settled)
