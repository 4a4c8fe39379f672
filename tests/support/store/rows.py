"""Small streams for the storage tests."""

from events.proof.chain import Batch, new_stream_id, seal
from events.store.streams import append, load


def new_rows(*counts):
    return seal(new_stream_id(), None, [Batch(count, b"{}") for count in counts], "甲")


def next_rows(head, *counts):
    return seal(head.stream, head, [Batch(count, b"[]") for count in counts], "乙")


def store(database, rows, kind="match"):
    with database.write() as session:
        append(session.connection(), kind, rows)
    return rows


def stored(database, stream, after=0):
    with database.read() as session:
        return load(session.connection(), stream, after)
