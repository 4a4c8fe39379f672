from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from msgspec.structs import replace

from events.proof.chain import Batch, check_chain, new_stream_id, seal
from events.store import feed
from events.store.errors import VersionConflictError
from events.store.streams import append
from service.db.database import open_database
from tests.support.store.rows import new_rows, next_rows, store, stored


def race(attempt, writers=16):
    """The numbers of the writers that met no conflict."""
    start = Barrier(writers)

    def run(number):
        start.wait()
        try:
            attempt(number)
        except VersionConflictError:
            return False
        return True

    with ThreadPoolExecutor(writers) as pool:
        return [number for number, won in enumerate(pool.map(run, range(writers))) if won]


def test_rows_come_back_byte_for_byte(database):
    body = '{"b": 1,  "a": "财神\\u0000"}'.encode()
    rows = store(database, seal(new_stream_id(), None, [Batch(2, body)], "甲'; --%s"))
    rows += store(database, next_rows(rows[-1], 3, 1))
    assert stored(database, rows[0].stream) == rows
    check_chain(stored(database, rows[0].stream))


def test_the_feeds_length_counts_a_streams_events(database):
    rows = store(database, new_rows(1, 90, 4))
    with database.read() as session:
        assert feed.length(session.connection(), rows[0].stream) == 95
        assert feed.length(session.connection(), "unknown") == 0


@pytest.mark.parametrize("stream", ["unknown", "", "nul\0"])
def test_an_unknown_stream_is_empty(database, stream):
    assert stored(database, stream) == []


def test_loading_after_a_version_gives_every_row_with_a_later_event(database):
    rows = store(database, new_rows(1, 3, 1, 2))
    store(database, new_rows(2, 2))
    for after in [*range(-1, 9), 10**30]:
        assert stored(database, rows[0].stream, after) == [r for r in rows if r.version > after]


def test_rows_that_do_not_follow_the_stored_head_are_refused(database):
    rows = store(database, new_rows(1, 2))
    other_history = next_rows(rows[0], 2)
    for refused in [
        rows,
        other_history,
        next_rows(other_history[0], 1),
        next_rows(rows[-1], 1, 1)[1:],
        [replace(next_rows(rows[-1], 1)[0], position=9)],
        new_rows(1, 1)[1:],
    ]:
        with pytest.raises(VersionConflictError):
            store(database, refused)
    assert stored(database, rows[0].stream) == rows


def test_rows_with_a_gap_between_them_are_never_stored(database):
    with pytest.raises(ValueError, match="consecutive"):
        store(database, new_rows(1, 1, 1)[::2])


@pytest.mark.parametrize("existing", [0, 1])
def test_of_sixteen_racing_writers_exactly_one_wins(database, database_url, existing):
    stream = new_stream_id()
    start = store(database, seal(stream, None, [Batch(1, b"{}")], "甲")) if existing else []
    head = start[-1] if start else None
    attempts = [seal(stream, head, [Batch(n + 1, b"{}")] * 2, str(n)) for n in range(16)]
    with closing(open_database(database_url)) as second:
        (winner,) = race(lambda n: store([database, second][n % 2], attempts[n]))
    assert stored(database, stream) == start + attempts[winner]


def test_a_bulk_load_stores_every_stream_or_none(database):
    first, second, third = new_rows(1, 2), new_rows(3), new_rows(1)
    with database.write() as session:
        append(session.connection(), "match", first, second)
    with pytest.raises(VersionConflictError), database.write() as session:
        append(session.connection(), "match", third, second)
    loaded = [stored(database, rows[0].stream) for rows in (first, second, third)]
    assert loaded == [first, second, []]


def test_the_feed_lists_each_committed_append_once_and_in_order(database):
    first, second = store(database, new_rows(1, 2)), store(database, new_rows(4), "tournament")
    with pytest.raises(ZeroDivisionError), database.write() as session:
        append(session.connection(), "match", new_rows(1))
        raise ZeroDivisionError
    more = store(database, next_rows(first[-1], 5))
    one, two = first[0].stream, second[0].stream
    with database.read() as session:
        connection = session.connection()
        assert feed.entries(connection, 0, 10) == [
            (1, "match", one, 1, 3),
            (2, "tournament", two, 1, 4),
            (3, "match", one, 4, 8),
        ]
        assert feed.rows(connection, 0, 2) + feed.rows(connection, 2, 2) == first + second + more
        assert (feed.head(connection), feed.rows(connection, 3, 10)) == (3, [])
