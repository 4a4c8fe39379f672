"""Writes that commit together on SQLite."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import text

from events.proof.chain import Batch, new_stream_id, seal
from events.store import open_database
from events.store.errors import DiskFullError
from events.store.streams import append
from tests.serving import eventually
from tests.store.rows import new_rows, store, stored


@pytest.fixture
def database(tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path / 'db'}")) as opened:
        yield opened


def queued_up(database, *blocks, alone=()):
    """Runs blocks that all wait for the writer, in this order. Gives each one's error."""

    def write(block):
        with database.write(is_shared=block not in alone) as connection:
            block(connection)

    queue, futures = database._only_writer._turns._queue, []
    with ThreadPoolExecutor(len(blocks)) as pool, database.write():
        for block in blocks:
            futures.append(pool.submit(write, block))
            eventually(lambda: len(queue) > len(futures))
    return [future.exception() for future in futures]


def adding(rows):
    return lambda connection: append(connection, "match", rows)


def are_stored(database, *streams):
    return [stored(database, rows[0].stream) == rows for rows in streams]


def test_writes_that_wait_together_commit_together_but_not_with_an_unshared_one(database):
    first, seen = new_rows(1), []

    def shared(_):
        seen.extend(are_stored(database, first))

    def unshared(_):
        shared(None)

    assert queued_up(database, adding(first), shared, unshared, alone=[unshared]) == [None] * 3
    assert seen == [False, True]


@pytest.mark.parametrize("failing", [0, 1, 2])
def test_a_write_that_fails_is_undone_alone(database, failing):
    streams = [new_rows(1, 2) for _ in range(3)]

    def fail(connection):
        append(connection, "match", streams[failing])
        raise LookupError

    blocks = [fail if n == failing else adding(rows) for n, rows in enumerate(streams)]
    succeeded = [error is None for error in queued_up(database, *blocks)]
    assert succeeded == are_stored(database, *streams) == [n != failing for n in range(3)]


def test_a_commit_that_fails_is_acknowledged_to_nobody(database):
    before, after = new_rows(1), new_rows(1)

    def spoil(connection):
        late_check = "REFERENCES streams (id) DEFERRABLE INITIALLY DEFERRED"
        connection.execute(text(f"CREATE TABLE notes (stream TEXT {late_check})"))
        connection.execute(text("INSERT INTO notes VALUES ('unknown')"))

    errors = queued_up(database, adding(before), spoil, adding(after))
    assert [type(error) for error in errors] == [sqlite3.IntegrityError] * 3
    assert are_stored(database, before, after) == [False, False]
    assert are_stored(database, store(database, before)) == [True]


def test_on_a_full_disk_exactly_the_acknowledged_writes_are_stored(database):
    before, after = new_rows(1), new_rows(1)
    large = seal(new_stream_id(), None, [Batch(1, b"1" * 10**6)] * 2, "甲")
    with database.write() as connection:
        connection.execute(text("PRAGMA max_page_count = 200"))
    errors = queued_up(database, adding(before), adding(large), adding(after))
    assert isinstance(errors[1], DiskFullError)
    assert [error is None for error in errors] == are_stored(database, before, large, after)


def test_when_sqlite_drops_the_whole_transaction_those_before_are_told(database):
    before, after = new_rows(1), new_rows(1)

    def drop(connection):
        connection.execute(text("INSERT OR ROLLBACK INTO idempotency_keys (stream) VALUES (NULL)"))

    errors = queued_up(database, adding(before), drop, adding(after))
    assert [error is None for error in errors] == [False, False, True]
    assert are_stored(database, before, after) == [False, True]
