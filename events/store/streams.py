"""Appending to streams and loading them. Hashes are made and checked in `events.proof.chain`."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.exc import IntegrityError

from events.proof.chain import Row, follows
from events.store import feed
from events.store.bulk import insert_rows
from events.store.errors import VersionConflictError
from events.store.tables import ALL_ROWS, ROWS, STREAMS

_MAX_POSITION = 2**31 - 1
_OF_STREAM = ROWS.c.stream == bindparam("stream")
_HEAD = (
    select(ROWS.c.position + ROWS.c["count"], ROWS.c.hash)
    .where(_OF_STREAM)
    .order_by(ROWS.c.position.desc())
    .limit(1)
)
_START = select(func.coalesce(func.max(ROWS.c.position), 0)).where(
    _OF_STREAM, ROWS.c.position <= bindparam("after")
)
_LOAD = (
    ALL_ROWS.where(_OF_STREAM, ROWS.c.position >= _START.correlate(None).scalar_subquery())
    .where(ROWS.c.position + ROWS.c["count"] - 1 > bindparam("after"))
    .order_by(ROWS.c.position)
)


def append(connection: Connection, kind: str, *appends: Sequence[Row]) -> None:
    """Adds each list of rows to its stream, or starts it, and gives each an entry in the feed.

    Only one transaction may append at a time. Raises VersionConflictError unless the rows come
    next in their stream.
    """
    new = []
    for rows in appends:
        if not all(follows(row, head) for head, row in pairwise(rows)):
            raise ValueError("the rows are not consecutive rows of one stream")
        first = rows[0]
        if follows(first, None):
            new.append({"id": first.stream, "kind": kind, "created": first.time})
        elif _next_link(connection, first.stream) != (first.position, first.previous):
            raise VersionConflictError
    try:
        insert_rows(connection, STREAMS, new)
    except IntegrityError:
        raise VersionConflictError from None
    insert_rows(connection, ROWS, [asdict(row) for rows in appends for row in rows])
    feed.extend(connection, appends)


def load(connection: Connection, stream: str, after: int = 0) -> list[Row]:
    """The rows that hold any event past version `after`. The first may start at or before it."""
    if not stream.isprintable() or after > _MAX_POSITION:  # the drivers would refuse these
        return []
    found = connection.execute(_LOAD, {"stream": stream, "after": max(after, 0)})
    return [Row(*columns) for columns in found.all()]


def time_of(connection: Connection, stream: str, position: int) -> str | None:
    """When the row that starts at this step was appended."""
    query = select(ROWS.c.time).where(ROWS.c.stream == stream, ROWS.c.position == position)
    return connection.execute(query).scalar()


def load_many(connection: Connection, streams: Sequence[str]) -> dict[str, list[Row]]:
    loaded: dict[str, list[Row]] = {stream: [] for stream in streams}
    query = ALL_ROWS.where(ROWS.c.stream.in_(streams)).order_by(*ROWS.primary_key)
    for columns in connection.execute(query).all():
        loaded[columns[0]].append(Row(*columns))
    return loaded


def _next_link(connection: Connection, stream: str) -> tuple[int, str | None]:
    """The `position` and `previous` that the stream's next row must have."""
    head = connection.execute(_HEAD, {"stream": stream}).first()
    return (1, None) if head is None else (head[0], head[1])
