import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psycopg
import pytest
from sqlalchemy import event, exc, make_url, text

from events.proof.chain import Batch, check_chain, new_stream_id, seal
from events.store import feed
from events.store.streams import append, load
from events.text import ExplainedError
from service.db.database import open_database
from service.db.engines import READERS
from service.db.errors import DatabaseUnavailableError, DiskFullError
from service.db.fair_lock import FairLock
from tests.support.databases import POSTGRESQL, disconnect
from tests.support.serving import eventually
from tests.support.store.rows import new_rows, next_rows, store, stored

WRITE_UNTIL_KILLED = """
import sys
from events.proof.chain import Batch, seal
from events.store import streams
from service.db.database import open_database

database = open_database(sys.argv[1])
with database.read() as session:
    rows = streams.load(session.connection(), "s") or [None]
while True:
    rows = seal("s", rows[-1], [Batch(1, b"1" * 9000)] * 2, "writer")
    with database.write() as session:
        streams.append(session.connection(), "match", rows)
    print(rows[-1].hash, flush=True)
"""


def test_an_acknowledged_append_survives_a_kill(database_url):
    acknowledged = []
    for pause in (0.001, 0.02):
        command = [sys.executable, "-c", WRITE_UNTIL_KILLED, database_url]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
            acknowledged += [writer.stdout.readline().strip() for _ in range(20)]
            time.sleep(pause)
            writer.kill()
            acknowledged += writer.stdout.read().split()
    with closing(open_database(database_url)) as database, database.read() as session:
        rows = stored(database, "s")
        check_chain(rows)
        assert set(acknowledged) <= {row.hash for row in rows}
        assert feed.rows(session.connection(), 0, len(rows)) == rows
        assert 2 * feed.head(session.connection()) == len(rows)


def test_commits_wait_for_the_disk_even_where_the_server_would_not(database_url):
    url = database_url.replace("options=", "options=-csynchronous_commit%3Doff%20")
    on_sqlite = url.startswith("sqlite")
    query, durable = ("PRAGMA synchronous", 2) if on_sqlite else ("SHOW synchronous_commit", "on")
    with closing(open_database(url)) as database, database.write() as session:
        assert session.connection().scalar(text(query)) == durable


def test_a_reader_neither_waits_for_a_writer_nor_sees_its_unfinished_work(database):
    rows = new_rows(1)
    with database.write() as session, ThreadPoolExecutor(1) as reader:
        append(session.connection(), "match", rows)
        assert reader.submit(stored, database, rows[0].stream).result() == []
    assert stored(database, rows[0].stream) == rows


def test_more_readers_than_connections_all_get_a_turn(database):
    rows = store(database, new_rows(1))

    def read_slowly(_):
        with database.read() as session:
            connection = session.connection()
            time.sleep(0.01)
            return load(connection, rows[0].stream)

    with ThreadPoolExecutor(4 * READERS) as pool:
        assert list(pool.map(read_slowly, range(8 * READERS))) == [rows] * 8 * READERS


def test_a_read_that_finds_every_connection_busy_gives_up_in_plain_words(database_url, monkeypatch):
    monkeypatch.setattr("service.db.engines.PATIENCE_SECONDS", 0.01)
    with closing(open_database(database_url)) as database:
        with pytest.raises(DatabaseUnavailableError), ExitStack() as reads:
            for _ in range(4 * READERS):
                reads.enter_context(database.read()).connection()
        assert stored(database, "any") == []


def test_an_error_never_quotes_what_was_being_stored(database):
    with pytest.raises(exc.DBAPIError) as caught, database.write() as session:
        session.connection().execute(
            text("INSERT INTO nowhere VALUES (:seed)"), {"seed": "concealed"}
        )
    assert "concealed" not in str(caught.value)


def test_writers_are_served_in_the_order_they_came():
    turns, served = FairLock(), []

    def write(number):
        with turns:
            served.append(number)

    with ThreadPoolExecutor(8) as pool:
        with turns:
            for number in range(8):
                pool.submit(write, number)
                while len(turns._queue) < number + 2:
                    time.sleep(0.001)
        write("the same thread again")
    assert served == [*range(8), "the same thread again"]


def queued_writes(database, monkeypatch, *works):
    """Runs the works in one commit group, and gives what each raised."""
    monkeypatch.setattr("service.db.group_commit.OPEN_SECONDS", 60)

    def write(work):
        with database.write() as session:
            work(session.connection())

    with ThreadPoolExecutor(len(works)) as pool:
        with database._lock:
            writing = []
            for work in works:
                writing.append(pool.submit(write, work))
                eventually(lambda: len(database._lock._queue) > len(writing))
        return [type(each.exception()) if each.exception() else None for each in writing]


def test_writes_that_queue_share_a_commit_and_a_refused_one_spoils_no_other(database, monkeypatch):
    streams, commits = [new_rows(1) for _ in range(4)], []
    event.listen(database._writer, "commit", commits.append)

    def appending(rows, is_refused):
        def work(connection):
            append(connection, "match", rows)
            if is_refused:
                raise KeyError

        return work

    works = map(appending, streams, [False, True, False, True])
    assert queued_writes(database, monkeypatch, *works) == [None, KeyError, None, KeyError]
    assert [stored(database, rows[0].stream) for rows in streams] == [
        streams[0],
        [],
        streams[2],
        [],
    ]
    assert len(commits) == 1


def test_no_write_is_acknowledged_whose_shared_transaction_was_lost(database, monkeypatch):
    rows = new_rows(1)

    def lose_the_transaction(connection):
        connection.exec_driver_sql("ROLLBACK")  # as SQLite may on a full disk

    works = [lambda connection: append(connection, "match", rows), lose_the_transaction]
    assert queued_writes(database, monkeypatch, *works)[0] is DatabaseUnavailableError
    assert stored(database, rows[0].stream) == []


def test_a_write_inside_a_write_is_part_of_it(database):
    rows = new_rows(1)
    with pytest.raises(ZeroDivisionError), database.write():
        store(database, rows)
        assert stored(database, rows[0].stream) == rows
        raise ZeroDivisionError
    assert stored(database, rows[0].stream) == []


def test_a_full_disk_is_explained_and_writing_resumes_once_there_is_room(tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path / 'db'}")) as database:
        kept = store(database, new_rows(1))
        large = seal(new_stream_id(), None, [Batch(1, b"1" * 10**6)], "甲")
        with database.write() as session:
            session.connection().execute(text("PRAGMA max_page_count = 1"))
        with pytest.raises(DiskFullError, match="disk is full"):
            store(database, large)
        with database.write() as session:
            session.connection().execute(text("PRAGMA max_page_count = 100000"))
        store(database, large)
        assert [stored(database, rows[0].stream) for rows in (kept, large)] == [kept, large]


def test_postgresql_reporting_a_full_disk_is_explained(postgresql_url):
    with (
        closing(open_database(postgresql_url)) as database,
        pytest.raises(DiskFullError),
        database.write() as session,
    ):
        session.connection().execute(text("DO $$ BEGIN RAISE disk_full; END $$"))


def test_a_statement_that_is_used_often_is_prepared_where_no_pooler_would_lose_it(postgresql_url):
    with closing(open_database(postgresql_url)) as database:
        rows = store(database, new_rows(1))
        for _ in range(10):
            assert stored(database, rows[0].stream) == rows
        prepared = database.rows(text("SELECT statement FROM pg_prepared_statements"))
    assert any("FROM events" in statement for (statement,) in prepared)


def test_connections_that_the_server_closed_are_replaced_unnoticed(postgresql_url):
    with closing(open_database(postgresql_url)) as database:
        rows = store(database, new_rows(1))
        assert stored(database, rows[0].stream) == rows
        with psycopg.connect(POSTGRESQL) as admin:
            disconnect(admin, make_url(postgresql_url).query["application_name"])
        rows += store(database, next_rows(rows[0], 1))
        assert stored(database, rows[0].stream) == rows


def test_a_connection_lost_in_the_middle_of_a_read_is_explained_and_replaced(postgresql_url):
    with closing(open_database(postgresql_url)) as database:
        rows = store(database, new_rows(1))
        with pytest.raises(DatabaseUnavailableError), database.read() as session:
            connection = session.connection()
            with psycopg.connect(POSTGRESQL) as admin:
                disconnect(admin, make_url(postgresql_url).query["application_name"])
            load(connection, rows[0].stream)
        assert stored(database, rows[0].stream) == rows


def test_a_server_that_is_down_is_explained_without_the_password():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"postgresql://club:sesame@127.0.0.1:{not_listening.getsockname()[1]}/club"
        with pytest.raises(DatabaseUnavailableError) as caught:
            open_database(url)
    assert "sesame" not in str(caught.value)


@pytest.mark.parametrize("way", ["read", "snapshot", "write"])
def test_damage_past_the_first_row_of_an_answer_is_explained(tmp_path, way):
    file = tmp_path / "db"
    batches = [Batch(1, b"%900d" % number) for number in range(50)]
    with closing(open_database(f"sqlite:///{file}")) as database:
        store(database, seal("s", None, batches, "甲"))
    content = bytearray(file.read_bytes())
    page_size = int.from_bytes(content[16:18])
    content[content.rindex(batches[25].body) // page_size * page_size] = 0xFF  # the page's type
    file.write_bytes(content)
    with (
        closing(open_database(f"sqlite:///{file}")) as database,
        pytest.raises(DatabaseUnavailableError, match="malformed"),
        getattr(database, way)() as session,
    ):
        load(session.connection(), "s")


def test_a_file_that_is_no_database_is_explained_and_left_alone(tmp_path):
    (tmp_path / "notes").write_bytes(b"some notes " * 500)
    for path in (tmp_path / "notes", tmp_path / "missing" / "db"):
        with pytest.raises(DatabaseUnavailableError):
            open_database(f"sqlite:///{path}")
    assert (tmp_path / "notes").read_bytes() == b"some notes " * 500


@pytest.mark.parametrize("url", ["", "club.db", "sqlite://", "sqlite://club.db", "oracle:///club"])
def test_an_unsupported_url_is_told_the_right_forms(url):
    with pytest.raises(ExplainedError, match="sqlite:///FILE"):
        open_database(url)


def test_a_commit_that_fails_does_not_spoil_the_next_write(database):
    with pytest.raises(exc.IntegrityError), database.write() as session:
        late_check = "REFERENCES streams (id) DEFERRABLE INITIALLY DEFERRED"
        session.connection().execute(text(f"CREATE TABLE notes (stream TEXT {late_check})"))
        session.connection().execute(text("INSERT INTO notes VALUES ('unknown')"))
    rows = store(database, new_rows(1))
    assert stored(database, rows[0].stream) == rows
