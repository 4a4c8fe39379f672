"""The feed: every append to any stream, in commit order.

Writers take turns, and each numbers its entries on from the last. So positions have no gaps, and
a reader that goes on from a position misses nothing. A database sequence promises neither.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from events.proof.chain import Row
from events.store.bulk import insert_rows
from events.store.tables import ALL_ROWS, FEED, ROWS, STREAMS


class FeedEntry(NamedTuple):
    """One append: the steps from `first_step` to `last_step` of one stream."""

    position: int
    kind: str
    stream: str
    first_step: int
    last_step: int


HEAD = select(func.coalesce(func.max(FEED.c.position), 0)).correlate(None)
_EXTEND = FEED.insert().values(position=HEAD.scalar_subquery() + 1).inline()
_PAGE = FEED.c.position.between(bindparam("first"), bindparam("last"))
_ENTRIES = (
    select(FEED.c.position, STREAMS.c.kind, *FEED.c["stream", "first_step", "last_step"])
    .join(STREAMS)
    .where(_PAGE)
    .order_by(FEED.c.position)
)
_LENGTH = select(func.coalesce(func.max(FEED.c.last_step), 0)).where(
    FEED.c.stream == bindparam("stream")
)
_ROWS = (
    ALL_ROWS.join(FEED, FEED.c.stream == ROWS.c.stream)
    .where(_PAGE, ROWS.c.position.between(FEED.c.first_step, FEED.c.last_step))
    .order_by(FEED.c.position, ROWS.c.position)
)


def head(connection: Connection) -> int:
    """The position of the latest entry, or 0."""
    return int(connection.execute(HEAD).scalar_one())


def length(connection: Connection, stream: str) -> int:
    """How many events were ever appended to the stream."""
    return int(connection.execute(_LENGTH, {"stream": stream}).scalar_one())


def lengths(connection: Connection, streams: Collection[str]) -> dict[str, int]:
    """The same for several streams, without those that have no entry."""
    query = select(FEED.c.stream, func.max(FEED.c.last_step)).where(FEED.c.stream.in_(streams))
    return dict(connection.execute(query.group_by(FEED.c.stream)).all())


def extend(connection: Connection, appends: Sequence[Sequence[Row]]) -> None:
    """Adds an entry for each append's rows."""
    entries = [
        {"stream": rows[0].stream, "first_step": rows[0].position, "last_step": rows[-1].version}
        for rows in appends
    ]
    if len(entries) == 1:  # in one round trip
        connection.execute(_EXTEND, entries)
    else:
        numbered = enumerate(entries, head(connection) + 1)
        insert_rows(connection, FEED, [{"position": at, **entry} for at, entry in numbered])


def entries(connection: Connection, after: int, limit: int) -> list[FeedEntry]:
    found = connection.execute(_ENTRIES, {"first": after + 1, "last": after + limit})
    return [FeedEntry(*columns) for columns in found]


def rows(connection: Connection, after: int, limit: int) -> list[Row]:
    """The event rows of the same entries, in the feed's order."""
    found = connection.execute(_ROWS, {"first": after + 1, "last": after + limit})
    return [Row(*columns) for columns in found.all()]


def latest_entries(connection: Connection, after: int) -> list[tuple[int, str, str]]:
    """The position, kind and id of each stream's latest entry, if it is past `after`. In order."""
    latest = func.max(FEED.c.position)
    query = select(latest, STREAMS.c.kind, STREAMS.c.id).join_from(FEED, STREAMS)
    query = query.where(FEED.c.position > after).group_by(STREAMS.c.id).order_by(latest)
    return [(position, kind, stream) for position, kind, stream in connection.execute(query)]
