"""Appending to streams and loading them. Hashes are made and checked in `events.proof.chain`."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import astuple
from sqlalchemy import Connection, select

from events.proof.chain import Row, follows
from events.store.statements import Write, apply, fetch
from events.store.tables import STREAMS

_MAX_POSITION = 2**31 - 1
_COLUMNS = ", ".join(Row.__struct_fields__)
_HEAD = "FROM events WHERE stream = ? ORDER BY position DESC LIMIT 1"

_CREATE = "INSERT INTO streams (id, kind, created) VALUES (?, ?, ?)"
_INSERT = f"INSERT INTO events ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
# Unless the row follows the head, its `previous` is NULL and it is refused. On PostgreSQL racing
# writers all pass that, and the primary key picks one.
_EXTEND = (
    f"INSERT INTO events ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, "
    f"(SELECT CASE WHEN hash = ? AND position + count = ? THEN hash END {_HEAD}), ?)"
)
_VERSION = f"SELECT position + count - 1 {_HEAD}"
_LATEST = f"SELECT {_COLUMNS} FROM events WHERE stream = ? ORDER BY position DESC LIMIT ?"
_LOAD = (
    f"SELECT {_COLUMNS} FROM events WHERE stream = ? AND position + count - 1 > ? "
    "AND position >= (SELECT coalesce(max(position), 0) FROM events "
    "WHERE stream = ? AND position <= ?) ORDER BY position"
)


def appending(kind: str, rows: Sequence[Row]) -> list[Write]:
    """What adds rows to a stream, or starts it. It conflicts unless they come next."""
    if not all(follows(row, head) for head, row in pairwise(rows)):
        raise ValueError("the rows are not consecutive rows of one stream")
    if rows and follows(rows[0], None):
        created: Write = (_CREATE, (rows[0].stream, kind, rows[0].time))
        return [created, *((_INSERT, astuple(row)) for row in rows)]
    return [(_EXTEND, (*astuple(row)[:-1], row.position, row.stream, row.hash)) for row in rows]


def append(connection: Connection, kind: str, *streams: Sequence[Row]) -> None:
    apply(connection, [write for rows in streams for write in appending(kind, rows)])


def load(connection: Connection, stream: str, after: int = 0) -> list[Row]:
    """The rows that hold any event past version `after`. The first may start at or before it."""
    if not stream.isprintable() or after > _MAX_POSITION:  # the drivers would refuse these
        return []
    after = max(after, 0)
    return [Row(*columns) for columns in fetch(connection, _LOAD, stream, after, stream, after)]


def latest(connection: Connection, stream: str, count: int) -> list[Row]:
    """The last `count` rows, oldest first."""
    return [Row(*columns) for columns in reversed(fetch(connection, _LATEST, stream, count))]


def version(connection: Connection, stream: str) -> int:
    """The number of events in the stream; 0 if there is no such stream."""
    found = fetch(connection, _VERSION, stream) if stream.isprintable() else None
    return int(found[0][0]) if found else 0


def stream_ids(connection: Connection, kind: str | None = None) -> list[str]:
    """Oldest first."""
    query = select(STREAMS.c.id).order_by(STREAMS.c.created, STREAMS.c.id)
    return list(connection.scalars(query if kind is None else query.where(STREAMS.c.kind == kind)))
