"""Every projection with its version, and their checkpoints in the feed."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, col, select, update

from events.store import feed
from replays.engine.version import ENGINE_VERSION
from replays.play.review_types import REVIEW_VERSION
from service.db.errors import NewerDatabaseError
from service.db.projection_tables import Checkpoint
from service.projections import (
    catalog,
    hand_results,
    ledgers,
    members,
    nights,
    placings,
    results,
    review_queue,
    seasons,
    tournaments,
)
from service.projections.changes import Changes


class Projection(NamedTuple):
    """Raise `version` whenever the rows would come out otherwise. The next start rebuilds them."""

    name: str
    version: int
    project: Callable[[Changes], None]


# Each may read the tables of those before it.
PROJECTIONS = [
    Projection("members", 1, members.project),
    Projection("catalog", 2, catalog.project),
    Projection("hand_results", 1, hand_results.project),
    Projection("tournaments", 2, tournaments.project),
    Projection("nights", 1, nights.project),
    Projection("placings", 1, placings.project),
    Projection("results", 1, results.project),
    Projection("ledgers", 2, ledgers.project),
    Projection("seasons", 1, seasons.project),
    Projection("review_queue", REVIEW_VERSION, review_queue.project),
]
_HEAD = feed.HEAD.scalar_subquery()
_ADVANCE_TO_HEAD = (
    update(Checkpoint)
    .where(col(Checkpoint.position) + bindparam("count") >= _HEAD)
    .values(position=_HEAD)
)


def project(changes: Changes) -> None:
    for projection in PROJECTIONS:
        projection.project(changes)


def advance(session: Session, start: int, end: int) -> None:
    """Marks the feed as projected from after `start` to `end`, for whatever had come that far."""
    reached = update(Checkpoint).where(col(Checkpoint.position).between(start, end))
    session.connection().execute(reached.values(position=end))


def advance_over_latest(session: Session, count: int) -> None:
    """The same for the feed's latest `count` entries, without a query for their positions."""
    session.connection().execute(_ADVANCE_TO_HEAD, {"count": count})


def checkpoints(session: Session) -> list[Checkpoint]:
    """A projection that is new, or whose version or engine has changed, is set back to 0."""
    stored = {each.name: each for each in session.exec(select(Checkpoint))}
    if any(each.engine > ENGINE_VERSION for each in stored.values()):
        raise NewerDatabaseError
    current = []
    for name, number, _ in PROJECTIONS:
        version = f"{number}.{ENGINE_VERSION}"
        checkpoint = stored.get(name) or Checkpoint(name=name, version="", engine=1, position=0)
        if checkpoint.version != version:
            checkpoint.version, checkpoint.position = version, 0
            session.add(checkpoint)
        current.append(checkpoint)
    return current
