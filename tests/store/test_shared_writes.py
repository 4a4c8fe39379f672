"""Writes that commit together on SQLite."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import text

from events.proof.chain import Batch, new_stream_id, seal
from events.store import open_database
from events.store.errors import DiskFullError, VersionConflictError
from events.store.streams import append
from tests.serving import eventually
from tests.store.rows import new_rows, stored


@pytest.fixture
def database(tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path / 'db'}")) as opened:
        yield opened


def queued_up(database, *works):
    """Has them all wait for the writer, in this order. Gives each one's error."""
    queue, futures = database._only_writer._turns._queue, []
    with ThreadPoolExecutor(len(works)) as pool, database.write():
        for work in works:
            futures.append(pool.submit(database.write_shared, work))
            eventually(lambda: len(queue) > len(futures))
    return [future.exception() for future in futures]


def adding(rows):
    return lambda connection: append(connection, "match", rows)


def are_stored(database, *streams):
    return [stored(database, rows[0].stream) == rows for rows in streams]


def test_writes_that_wait_together_commit_together(database):
    first, seen = new_rows(1), []
    errors = queued_up(database, adding(first), lambda _: seen.extend(are_stored(database, first)))
    assert (errors, seen, are_stored(database, first)) == ([None, None], [False], [True])


def test_of_two_that_start_one_stream_in_one_commit_only_the_first_is_acknowledged(database):
    rows = new_rows(1)
    first, second = queued_up(database, adding(rows), adding(rows))
    assert (first, type(second), are_stored(database, rows)) == (None, VersionConflictError, [True])


@pytest.mark.parametrize("failing", [0, 1, 2])
def test_a_write_that_fails_is_undone_alone(database, failing):
    streams = [new_rows(1, 2) for _ in range(3)]

    def fail(connection):
        append(connection, "match", streams[failing])
        raise LookupError

    blocks = [fail if n == failing else adding(rows) for n, rows in enumerate(streams)]
    succeeded = [error is None for error in queued_up(database, *blocks)]
    assert succeeded == are_stored(database, *streams) == [n != failing for n in range(3)]


def spoil_the_commit(connection):
    late_check = "REFERENCES streams (id) DEFERRABLE INITIALLY DEFERRED"
    connection.execute(text(f"CREATE TABLE notes (stream TEXT {late_check})"))
    connection.execute(text("INSERT INTO notes VALUES ('unknown')"))


def fill_the_disk(connection):
    connection.execute(text("PRAGMA max_page_count = 200"))
    append(connection, "match", seal(new_stream_id(), None, [Batch(1, b"1" * 10**6)] * 2, "甲"))


@pytest.mark.parametrize(
    ("spoiler", "error"),
    [(spoil_the_commit, sqlite3.IntegrityError), (fill_the_disk, DiskFullError)],
)
def test_a_write_that_sinks_the_transaction_does_not_sink_the_others(database, spoiler, error):
    before, after = new_rows(1), new_rows(1)
    first, spoilt, last = queued_up(database, adding(before), spoiler, adding(after))
    assert (first, type(spoilt), last) == (None, error, None)
    assert are_stored(database, before, after) == [True, True]
