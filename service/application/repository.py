"""The repository: loads any kind of stream, through one cache that is bounded in bytes."""

import threading
from contextlib import suppress
from operator import attrgetter
from typing import TypeVar, cast

from cachetools import LRUCache
from sqlmodel import Session

from events.store import feed, streams
from events.text import Text
from service.application.aggregates.base import Aggregate
from service.db.database import after_commit, is_write
from service.errors import UnavailableError

CACHE_BYTES = 128 * 2**20

_Aggregate = TypeVar("_Aggregate", bound=Aggregate)


class DamagedRecordError(UnavailableError):
    """What is left of the stream would give wrong figures, and an append would hide the loss."""

    def __init__(self, stream: str, version: int) -> None:
        text = Text(
            f"Record {stream} is damaged: its entries from step {version + 1} on are missing. "
            "The director should run `caishen check` and restore a backup.",
            f"记录 {stream} 已损坏：从第 {version + 1} 步起的内容不见了。"
            "请赛事主管运行 `caishen check`，并从备份恢复。",
        )
        super().__init__("record_damaged", text)


class Repository:
    """A stream only grows, so a cached version is brought up to date by folding what follows it.

    The cache holds only what is committed. Until then a version stays with its session.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._cache: LRUCache[str, Aggregate] = LRUCache(CACHE_BYTES, attrgetter("size"))

    def load(
        self, session: Session, kind: type[_Aggregate], stream: str, version: int = 0
    ) -> _Aggregate:
        """The stream as it stands. Any cached version from `version` on saves the query.

        Raises DamagedRecordError if it ends before `version`, or before its end in the feed.
        """
        uncommitted = _uncommitted(session)
        if (own := uncommitted.get(stream)) and own.version >= version:  # nobody else is writing
            return cast(_Aggregate, own)
        with self._lock:
            known = cast(_Aggregate | None, self._cache.get(stream))
        if known and version and known.version >= version and stream not in uncommitted:
            return known
        after = known.version if known else 0
        if not known:  # read before the rows, since a stream can only have grown meanwhile
            version = max(version, feed.length(session.connection(), stream))
        rows = streams.load(session.connection(), stream, after)
        if (reached := rows[-1].version if rows else after) < version:
            raise DamagedRecordError(stream, reached)
        if known is None:
            loaded = kind.folded(stream, rows)
        else:
            loaded = known.extended(rows) if rows else known
        if is_write(session):
            self.note_version(session, stream, loaded)
        elif loaded is not known:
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
