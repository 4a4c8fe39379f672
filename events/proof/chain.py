"""Rows of events, each bound by its hash to everything before it in its stream."""

import os
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Final

from msgspec import Struct
from msgspec.structs import force_setattr

from events.proof.framing import framed
from events.text import ExplainedError, Text

ROW_FORMAT: Final = "caishen-row-1"
NO_PREVIOUS: Final = "0" * 64


class TamperedError(ExplainedError):
    """A record is not what was recorded or signed."""


class Batch(Struct, frozen=True, gc=False):
    """`count` events as one line of JSON."""

    count: int
    body: bytes


class Row(Struct, frozen=True, gc=False):
    """A sealed batch. `time` is RFC 3339 in UTC; `salt`, `previous` and `hash` are hex.

    Without the salt, a hash over a concealed draw would give its tile away in 34 guesses.
    """

    stream: str
    position: int
    count: int
    author: str
    time: str
    salt: str
    body: bytes
    previous: str
    hash: str

    @property
    def version(self) -> int:
        """The position of the row's last event."""
        return self.position + self.count - 1


def new_stream_id() -> str:
    # Hex never starts with a dash, and stays distinct as a file name on Windows.
    return os.urandom(12).hex()


def row_hash(row: Row) -> str:
    heading = framed(
        ROW_FORMAT,
        row.stream,
        row.previous,
        row.position,
        row.count,
        row.author,
        row.time,
        row.salt,
    )
    return sha256(heading + row.body).hexdigest()


def seal(
    stream: str, head: Row | None, batches: Iterable[Batch], author: str, at: datetime | None = None
) -> list[Row]:
    """The rows that put `batches` after `head`, which is None for a new stream."""
    time = (at or datetime.now(UTC)).isoformat(timespec="microseconds")
    rows = []
    for batch in batches:
        if batch.count < 1 or b"\n" in batch.body or b"\r" in batch.body:
            raise ValueError("a batch is one line that holds at least one event")
        position, previous = _after(head)
        salt = os.urandom(16).hex()
        head = Row(stream, position, batch.count, author, time, salt, batch.body, previous, "")
        force_setattr(head, "hash", row_hash(head))
        rows.append(head)
    return rows


def follows(row: Row, head: Row | None) -> bool:
    """Whether `row` claims the place right after `head`. Its own hash is not checked."""
    same_stream = head is None or head.stream == row.stream
    return same_stream and row.count > 0 and (row.position, row.previous) == _after(head)


def check_chain(rows: Sequence[Row]) -> None:
    """Raises TamperedError unless `rows` are the unchanged start of one stream."""
    head = None
    for row in rows:
        step, _ = _after(head)
        if not follows(row, head):
            raise TamperedError(
                Text(
                    f"The record breaks at step {step}: "
                    "entries there were removed, added, replaced or reordered.",
                    f"记录在第 {step} 步断开：此处有内容被删除、插入、替换或调换了顺序。",
                )
            )
        if row_hash(row) != row.hash:
            raise TamperedError(
                Text(
                    f"The entry that starts at step {step} was changed after it was recorded.",
                    f"从第 {step} 步开始的那条记录在写入后被改动过。",
                )
            )
        head = row


def _after(head: Row | None) -> tuple[int, str]:
    return (1, NO_PREVIOUS) if head is None else (head.position + head.count, head.hash)
