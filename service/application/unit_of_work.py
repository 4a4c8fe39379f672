"""The unit of work: one transaction, which may append to any number of streams."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from sqlmodel import Session

from events.imports import STREAM as IMPORTS
from events.members import STREAM as MEMBERS
from events.proof.chain import Row
from events.store import streams
from service.application.aggregates.base import Aggregate
from service.application.aggregates.imports import LoadedImports
from service.application.aggregates.members import LoadedMembers
from service.application.aggregates.tournament import LoadedTournament
from service.application.repository import Repository
from service.db.database import after_commit
from service.projections import registry
from service.projections.changes import Changes
from service.runtime.notifications import Notifications

_Aggregate = TypeVar("_Aggregate", bound=Aggregate)

ProcessManager = Callable[["UnitOfWork", Changes], None]


class UnitOfWork:
    """Events, their feed entries, the projections and what process managers add commit together.

    `changes` holds the appends that have not been projected yet.
    """

    def __init__(
        self,
        session: Session,
        repository: Repository,
        notifications: Notifications,
        process_managers: Sequence[ProcessManager],
    ) -> None:
        self.session = session
        self._repository = repository
        self._notifications = notifications
        self._process_managers = process_managers
        self._feed_entries = 0
        self._appended: dict[str, int] = {}
        self.changes = self._no_changes()

    def load(self, kind: type[_Aggregate], stream: str) -> _Aggregate:
        return self._repository.load(self.session, kind, stream)

    def save(self, before: _Aggregate | None, after: _Aggregate) -> None:
        """Appends the rows that `after` has beyond `before`, which is None for a new stream."""
        if rows := after.rows[len(before.rows) if before else 0 :]:
            self.append(after.kind, rows)
            self._repository.note_version(self.session, after.stream, after)
            if change := after.change_since(before):
                self.changes.add(after.stream, change)

    def append(self, kind: str, *appends: Sequence[Row]) -> None:
        """Appends rows that were folded elsewhere. The caller adds their `changes`."""
        streams.append(self.session.connection(), kind, *appends)
        self._feed_entries += len(appends)
        for rows in appends:
            stream, version = rows[-1].stream, rows[-1].version
            self._repository.note_version(self.session, stream, None)
            self._appended[stream] = version

    def flush(self) -> None:
        """Projects the changes so far and has the process managers react, until none is left."""
        while self.changes:
            changes, self.changes = self.changes, self._no_changes()
            registry.project(changes)
            for react in self._process_managers:
                react(self, changes)
        for stream, version in self._appended.items():
            after_commit(self.session, partial(self._notifications.wake, stream, version))
        if self._feed_entries:
            registry.advance_over_latest(self.session, self._feed_entries)
        self._feed_entries, self._appended = 0, {}

    def _no_changes(self) -> Changes:
        return Changes(
            self.session,
            lambda stream: self.load(LoadedTournament, stream).tournament,
            lambda: self.load(LoadedMembers, MEMBERS).members,
            lambda: self.load(LoadedImports, IMPORTS).imports,
        )
