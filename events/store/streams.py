"""Appending to streams and loading them. Hashes are made and checked in `events.proof.chain`."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import asdict
from sqlalchemy import Connection, select, text

from events.proof.chain import Row, follows
from events.store.errors import VersionConflictError
from events.store.statements import run
from events.store.tables import STREAMS

__all__ = ["VersionConflictError", "append", "append_many", "load", "stream_ids", "version"]

_MAX_POSITION = 2**31 - 1
_COLUMNS = ", ".join(Row.__struct_fields__)
_VALUES = ", ".join(f":{name}" for name in Row.__struct_fields__)
_HEAD = "FROM events WHERE stream = :stream ORDER BY position DESC LIMIT 1"

# SQLite's guard against REPLACE refuses a duplicate before ON CONFLICT is reached, hence WHERE.
# On PostgreSQL racing writers all pass WHERE, and the primary key picks one.
_CREATE = text(
    "INSERT INTO streams (id, kind, created) SELECT CAST(:id AS TEXT), :kind, :created "
    "WHERE NOT EXISTS (SELECT 1 FROM streams WHERE id = :id) ON CONFLICT DO NOTHING"
)
_EXTEND = text(
    f"INSERT INTO events ({_COLUMNS}) SELECT {_VALUES} "
    f"WHERE (:previous, :position) = (SELECT hash, position + count {_HEAD}) "
    "ON CONFLICT DO NOTHING"
)
_INSERT = text(f"INSERT INTO events ({_COLUMNS}) VALUES ({_VALUES})")
_VERSION = text(f"SELECT position + count - 1 {_HEAD}")
_LOAD = text(
    f"SELECT {_COLUMNS} FROM events WHERE stream = :stream AND position + count - 1 > :after "
    "AND position >= (SELECT coalesce(max(position), 0) FROM events "
    "WHERE stream = :stream AND position <= :after) ORDER BY position"
)


def append(connection: Connection, kind: str, rows: Sequence[Row]) -> None:
    """Adds rows to a stream, or starts it. Raises VersionConflictError unless they come next."""
    if not rows:
        return
    if rows[0].position == 1:
        append_many(connection, kind, [rows])
        return
    _require_linked(rows)
    if run(connection, _EXTEND, asdict(rows[0])).rowcount != 1:
        raise VersionConflictError
    if len(rows) > 1:
        run(connection, _INSERT, *map(asdict, rows[1:]))


def append_many(connection: Connection, kind: str, streams: Sequence[Sequence[Row]]) -> None:
    """Starts several streams. Raises VersionConflictError if any of them exists."""
    if not streams:
        return
    for rows in streams:
        if not follows(rows[0], None):
            raise VersionConflictError
        _require_linked(rows)
    created = [{"id": rows[0].stream, "kind": kind, "created": rows[0].time} for rows in streams]
    if run(connection, _CREATE, *created).rowcount != len(streams):
        raise VersionConflictError
    run(connection, _INSERT, *(asdict(row) for rows in streams for row in rows))


def load(connection: Connection, stream: str, after: int = 0) -> list[Row]:
    """The rows that hold any event past version `after`. The first may start at or before it."""
    if not stream.isprintable() or after > _MAX_POSITION:  # the drivers would refuse these
        return []
    found = run(connection, _LOAD, {"stream": stream, "after": max(after, 0)}).fetchall()
    return [Row(*columns) for columns in found]


def version(connection: Connection, stream: str) -> int:
    """The number of events in the stream; 0 if there is no such stream."""
    if not stream.isprintable():
        return 0
    found = run(connection, _VERSION, {"stream": stream}).fetchall()
    return int(found[0][0]) if found else 0


def stream_ids(connection: Connection, kind: str | None = None) -> list[str]:
    """Oldest first."""
    query = select(STREAMS.c.id).order_by(STREAMS.c.created, STREAMS.c.id)
    return list(connection.scalars(query if kind is None else query.where(STREAMS.c.kind == kind)))


def _require_linked(rows: Sequence[Row]) -> None:
    if not all(follows(row, head) for head, row in pairwise(rows)):
        raise ValueError("the rows are not consecutive rows of one stream")
