"""Every projection with its version, and their checkpoints in the feed."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, col, select, update

from replays.engine.version import ENGINE_VERSION
from service.db.errors import NewerDatabaseError
from service.db.projection_tables import Checkpoint
from service.projections import catalog, hand_results, placings, tournaments
from service.projections.changes import Changes


class Projection(NamedTuple):
    """Raise `version` whenever the rows would come out otherwise. The next start rebuilds them."""

    name: str
    version: int
    project: Callable[[Changes], None]


# Each may read the tables of those before it.
PROJECTIONS = [
    Projection("catalog", 2, catalog.project),
    Projection("hand_results", 1, hand_results.project),
    Projection("tournaments", 1, tournaments.project),
    Projection("placings", 1, placings.project),
]
_ADVANCE = (
    update(Checkpoint)
    .where(col(Checkpoint.position).between(bindparam("start"), bindparam("end")))
    .values(position=bindparam("end"))
)


def project(changes: Changes) -> None:
    for projection in PROJECTIONS:
        projection.project(changes)


def advance(session: Session, start: int, end: int) -> None:
    """Marks the feed as projected from after `start` to `end`, for whatever had come that far."""
    session.connection().execute(_ADVANCE, {"start": start, "end": end})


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
