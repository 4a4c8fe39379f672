import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import make_url

from events.store import feed
from service.db.database import open_database
from tests.support.store.rows import new_rows, store, stored

REST = "count, author, time, salt, body, previous, hash"
CHANGES = [
    "UPDATE events SET author = 'x'",
    "DELETE FROM events",
    "DELETE FROM events WHERE position = 2",
    "UPDATE streams SET kind = 'x'",
    "DELETE FROM streams",
    "UPDATE feed SET last_step = 1",
    "DELETE FROM feed",
    "INSERT INTO events SELECT * FROM events WHERE true "
    "ON CONFLICT (stream, position) DO UPDATE SET author = 'x'",
]
SQLITE_CHANGES = [
    "REPLACE INTO events SELECT * FROM events",
    "INSERT OR REPLACE INTO streams SELECT id, 'x', created FROM streams",
    f"REPLACE INTO events (rowid, stream, position, {REST}) "
    f"SELECT rowid, 'x', position, {REST} FROM events",
]
POSTGRESQL_CHANGES = ["TRUNCATE events", "TRUNCATE streams CASCADE"]


def assert_refused(url, connection, statements, error):
    with closing(open_database(url)) as database:
        rows = store(database, new_rows(1, 2))
        for statement in statements:
            with pytest.raises(error, match="cannot be changed or removed"):
                connection.execute(statement)
        assert stored(database, rows[0].stream) == rows
        with database.read() as reader:
            assert feed.entries(reader.connection(), 0, 9) == [(1, "match", rows[0].stream, 1, 3)]


def test_sqlite_refuses_changes_from_a_plain_connection(tmp_path):
    url = f"sqlite:///{tmp_path / 'db'}"
    with closing(sqlite3.connect(make_url(url).database, isolation_level=None)) as connection:
        assert_refused(url, connection, CHANGES + SQLITE_CHANGES, sqlite3.IntegrityError)


def test_postgresql_refuses_changes_from_a_plain_connection(postgresql_url):
    with psycopg.connect(postgresql_url, autocommit=True) as connection:
        changes = CHANGES + POSTGRESQL_CHANGES
        assert_refused(postgresql_url, connection, changes, psycopg.errors.RaiseException)
