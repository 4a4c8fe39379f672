"""The integrity checker: whether each stream is whole, and is what was recorded."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from sqlalchemy import union
from sqlmodel import Session, col, select

from events.proof.chain import Row, TamperedError, check_chain
from events.store import feed, streams
from events.store.tables import StoredFeedEntry, StoredRow, StoredStream
from events.text import Text
from service.db.projection_tables import StoredMatch

NOT_BYTES = Text(
    "An entry was rewritten by another program after it was recorded.",
    "有记录在写入后被其他程序改写过。",
)


class Checked(NamedTuple):
    stream: str
    rows: list[Row]
    damage: Text | None


def every_stream(session: Session) -> list[str]:
    """Asks each table that names streams, so that one removed from some is still looked for."""
    columns = StoredStream.id, StoredRow.stream, StoredFeedEntry.stream, StoredMatch.id
    return sorted(session.connection().scalars(union(*(select(each) for each in columns))))


def check(session: Session, ids: Sequence[str]) -> Iterator[Checked]:
    """A chain that was cut short is still a chain, so the feed and the catalog give its length."""
    listed = select(StoredMatch.id, StoredMatch.version).where(col(StoredMatch.id).in_(ids))
    # Read before the rows, since a stream can only have grown meanwhile.
    fed = feed.lengths(session.connection(), ids).items()
    lengths = dict(sorted(chain(fed, session.exec(listed).all())))
    for stream, rows in streams.load_many(session.connection(), ids).items():
        yield Checked(stream, rows, _damage(rows, lengths.get(stream, 1)))


def _damage(rows: list[Row], length: int) -> Text | None:
    if not all(isinstance(row.body, bytes) for row in rows):  # SQLite's columns take any type
        return NOT_BYTES
    try:
        check_chain(rows)
    except TamperedError as error:
        return error.text
    version = rows[-1].version if rows else 0
    if version < length:
        return Text(
            f"The entries from step {version + 1} on are missing.",
            f"从第 {version + 1} 步起的记录不见了。",
        )
    return None
