"""The repository: loads any kind of stream, through one cache that is bounded in bytes."""

import threading
from contextlib import suppress
from operator import attrgetter
from typing import TypeVar, cast

from cachetools import LRUCache
from sqlmodel import Session

from events.store import streams
from service.application.aggregates.base import Aggregate
from service.db.database import after_commit, is_write

CACHE_BYTES = 128 * 2**20

_Aggregate = TypeVar("_Aggregate", bound=Aggregate)


class Repository:
    """A stream only grows, so a cached version is brought up to date by folding what follows it.

    The cache holds only what is committed. Until then a version stays with its session.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._cache: LRUCache[str, Aggregate] = LRUCache(CACHE_BYTES, attrgetter("size"))

    def load(
        self, session: Session, kind: type[_Aggregate], stream: str, version: int | None = None
    ) -> _Aggregate:
        """The stream as it stands. Any cached version from `version` on saves the query."""
        uncommitted = _uncommitted(session)
        with self._lock:
            known = cast(_Aggregate | None, uncommitted.get(stream) or self._cache.get(stream))
        if known and version and known.version >= version and stream not in uncommitted:
            return known
        rows = streams.load(session.connection(), stream, known.version if known else 0)
        if known and not rows:
            return known
        loaded = known.extended(rows) if known else kind.folded(stream, rows)
        if is_write(session):
            self.note_version(session, stream, loaded)
        else:
            self._keep(loaded)
        return loaded

    def note_version(self, session: Session, stream: str, after: Aggregate | None) -> None:
        """Notes a write session's version of a stream. None is one that it has not folded."""
        _uncommitted(session)[stream] = after
        if after is not None:
            after_commit(session, lambda: self._keep(after))

    def _keep(self, loaded: Aggregate) -> None:
        with self._lock, suppress(ValueError):  # larger than the whole cache
            older = self._cache.get(loaded.stream)
            if older is None or older.version < loaded.version:
                self._cache[loaded.stream] = loaded


def _uncommitted(session: Session) -> dict[str, Aggregate | None]:
    versions: dict[str, Aggregate | None] = session.info.setdefault("versions", {})
    return versions
