"""Brings the projections up to the head of the feed, after an upgrade or when asked to."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import count
from typing import NamedTuple, TypeVar

from sqlmodel import Session, col, select, update

from events.play import four
from events.store import feed
from events.tournament import Rescored
from replays.engine.version import ENGINE_VERSION
from replays.tournament.editions import counted_matches
from replays.tournament.results import Results
from service.application import folding_ahead, integrity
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
from service.projections.changes import MatchChange

MATCHES_A_TRANSACTION = 100

_OF_THE_CLUB: tuple[type[Aggregate], ...] = (LoadedMembers, LoadedSeason, LoadedImports)
_Aggregate = TypeVar("_Aggregate", bound=Aggregate)

log = logging.getLogger(__name__)


class _Batch(NamedTuple):
    """One transaction: its last position, its matches, and the tournament that ends it."""

    end: int
    matches: list[str]
    tournament_id: str | None


def rebuild(installation: Installation) -> None:
    """Writes every projection afresh. Rows are replaced in place, so the service may run."""
    with installation.database.write() as session:
        session.exec(update(Checkpoint).values(position=0))
    catch_up(installation)


def catch_up(installation: Installation, on_work: Callable[[], object] = lambda: None) -> None:
    """Call before any figure is served. If it is cut short, the next start goes on from there.

    Each stream is projected once, as it now stands, when its latest feed entry is reached.
    `on_work` is called first if there is any.
    """
    for passes in count():
        with installation.database.write() as session:
            checkpoints = registry.checkpoints(session)
            position = min(each.position for each in checkpoints)
            is_new_engine = any(each.engine < ENGINE_VERSION for each in checkpoints)
            if position == feed.head(session.connection()):
                session.exec(update(Checkpoint).values(engine=ENGINE_VERSION))
                return
        with installation.database.read() as session:
            entries = feed.latest_entries(session.connection(), position)
        if not passes:
            log.info("rebuilding", extra={"fields": {"streams": len(entries)}})
            on_work()
        # First, since every other figure is told by member.
        with installation.unit_of_work() as work:
            for aggregate in _OF_THE_CLUB:
                changed = [stream for _, kind, stream in entries if kind == aggregate.kind]
                for loaded in _sound(work, aggregate, changed):
                    if change := loaded.change_since(None):
                        work.changes.add(loaded.stream, change)
        batches = list(_batches(entries))
        with installation.database.read() as session:
            expected = [_expected_matches(session, batch) for batch in batches]
        with closing(folding_ahead.changes_of(installation.database, expected)) as folded:
            for batch, ahead in zip(batches, folded, strict=True):
                with installation.unit_of_work() as work:
                    _project_matches(work, _outside_tournaments(work.session, batch), ahead)
                    if batch.tournament_id is not None:
                        _project_tournament(work, batch.tournament_id, is_new_engine, ahead)
                    registry.advance(work.session, position, batch.end)
                position = batch.end


def _batches(entries: list[tuple[int, str, str]]) -> Iterator[_Batch]:
    matches: list[str] = []
    for position, kind, stream in entries:
        if kind == LoadedMatch.kind:
            matches.append(stream)
        is_tournament = kind == LoadedTournament.kind
        if is_tournament or len(matches) == MATCHES_A_TRANSACTION or position == entries[-1][0]:
            yield _Batch(position, matches, stream if is_tournament else None)
            matches = []


def _outside_tournaments(session: Session, batch: _Batch) -> list[str]:
    """A tournament's matches go with it, since only its edition keeps the old figures."""
    query = select(StoredMatch.id).where(col(StoredMatch.tournament_id).is_not(None))
    later = set(session.exec(query.where(col(StoredMatch.id).in_(batch.matches))))
    return [match for match in batch.matches if match not in later]


def _expected_matches(session: Session, batch: _Batch) -> list[str]:
    """Those that the batch will project, as far as the catalog tells beforehand."""
    matches = _outside_tournaments(session, batch)
    if batch.tournament_id is not None:
        matches += session.exec(select(StoredMatch.id).filter_by(tournament_id=batch.tournament_id))
    return matches


def _project_tournament(
    work: UnitOfWork, tournament_id: str, is_new_engine: bool, ahead: Mapping[str, MatchChange]
) -> None:
    before = catalog.results_of(work.session, tournament_id) if is_new_engine else {}
    for loaded in _sound(work, LoadedTournament, [tournament_id]):
        _project_matches(work, loaded.tournament.match_ids, ahead)
        work.changes.add(tournament_id, loaded.change_since(None))
        work.flush()
        if is_new_engine:
            after = catalog.results_of(work.session, tournament_id)
            rescored = tuple(_differences(counted_matches(loaded.tournament), before, after))
            publish_edition(work, tournament_id, Occasion("engine", rescored=rescored))


def _project_matches(
    work: UnitOfWork, matches: Sequence[str], ahead: Mapping[str, MatchChange]
) -> None:
    """What was folded `ahead` counts only for a match that has not grown since."""
    lengths = feed.lengths(work.session.connection(), matches)
    left = []
    for match in matches:
        if match in ahead and ahead[match].after.summary.version == lengths.get(match):
            work.changes.add(match, ahead[match])
        else:
            left.append(match)
    for loaded in _sound(work, LoadedMatch, left):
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
