"""Writes that commit together."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import text

from events.proof.chain import Batch, new_stream_id, seal
from events.store.errors import DatabaseUnavailableError, DiskFullError, VersionConflictError
from events.store.streams import append, appending
from service.db.database import open_database
from tests.support.serving import eventually
from tests.support.store.rows import new_rows, next_rows, store, stored


@pytest.fixture
def sqlite(tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path / 'db'}")) as opened:
        yield opened


@pytest.fixture
def postgresql(postgresql_url):
    with closing(open_database(postgresql_url)) as opened:
        yield opened


def queued_up(database, *commits):
    """Has them all wait for the writer, in this order. Gives each one's error."""
    turns, futures = database._shared._turns, []
    with ThreadPoolExecutor(len(commits)) as pool, turns:
        for writes in commits:
            futures.append(pool.submit(database.commit, writes))
            eventually(lambda: len(turns._queue) > len(futures))
    return [future.exception() for future in futures]


def adding(rows):
    return appending("match", rows)


def are_stored(database, *streams):
    return [stored(database, rows[0].stream) == rows for rows in streams]


def test_writes_that_wait_together_commit_together(postgresql):
    assert queued_up(postgresql, adding(new_rows(1)), adding(new_rows(1, 2))) == [None, None]
    with postgresql.read() as connection:
        transactions = connection.scalars(text("SELECT xmin::text FROM events")).all()
    assert transactions == transactions[:1] * 3


def test_of_two_that_start_one_stream_in_one_commit_only_one_is_acknowledged(database):
    rows = new_rows(1)
    errors = {type(error) for error in queued_up(database, adding(rows), adding(rows))}
    assert (errors, are_stored(database, rows)) == ({type(None), VersionConflictError}, [True])


@pytest.mark.parametrize("failing", [0, 1, 2])
def test_a_write_that_fails_is_undone_alone(database, failing):
    streams = [new_rows(1, 2) for _ in range(3)]
    commits = [adding(rows) for rows in streams]
    commits[failing] += adding(new_rows(1, 1)[1:])
    succeeded = [error is None for error in queued_up(database, *commits)]
    assert succeeded == are_stored(database, *streams) == [n != failing for n in range(3)]


def test_a_write_too_large_for_the_disk_does_not_sink_the_others(sqlite):
    with sqlite.write() as connection:
        connection.execute(text("PRAGMA max_page_count = 200"))
    before, after = new_rows(1), new_rows(1)
    large = seal(new_stream_id(), None, [Batch(1, b"1" * 10**6)] * 2, "甲")
    first, spoilt, last = queued_up(sqlite, adding(before), adding(large), adding(after))
    assert (first, type(spoilt), last) == (None, DiskFullError, None)
    assert are_stored(sqlite, before, after) == [True, True]


def test_a_lock_on_one_stream_keeps_no_other_waiting(postgresql):
    (head,), free = store(postgresql, new_rows(1)), new_rows(1)
    with ThreadPoolExecutor(1) as pool, postgresql.write() as rival:
        append(rival, "match", next_rows(head, 1))
        both = pool.submit(queued_up, postgresql, adding(next_rows(head, 2)), adding(free))
        eventually(lambda: are_stored(postgresql, free) == [True])
        assert not both.done()
    assert [type(error) for error in both.result()] == [VersionConflictError, type(None)]


def test_a_commit_whose_answer_is_lost_is_not_repeated(postgresql):
    with postgresql.write() as connection:
        connection.exec_driver_sql(
            "CREATE TABLE notes (note TEXT); "
            "CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql "
            "AS $$ BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END $$; "
            "CREATE CONSTRAINT TRIGGER hang_up AFTER INSERT ON notes "
            "INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hang_up()"
        )
    rows = new_rows(1)
    errors = queued_up(postgresql, adding(rows), [("INSERT INTO notes VALUES (?)", ("",))])
    assert [type(error) for error in errors] == [DatabaseUnavailableError] * 2
    assert are_stored(postgresql, rows) == [False]
    postgresql.commit(adding(rows))
    assert are_stored(postgresql, rows) == [True]
