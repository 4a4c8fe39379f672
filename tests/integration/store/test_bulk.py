"""Many rows at once go another way into PostgreSQL than a few do. Nobody should be able to tell."""

from contextlib import closing
from datetime import date, datetime, timedelta, timezone

import psycopg
import pytest
from sqlalchemy import Column, Integer, MetaData, Table, exc, select
from sqlmodel import SQLModel

from events.store.bulk import FEWEST_TO_COPY, insert_rows
from service.db.database import open_database
from service.db.errors import DatabaseUnavailableError
from tests.support.databases import POSTGRESQL, disconnect

SAMPLES = {
    "AutoString": '王\t"五"\\N\n',
    "Text": "",
    "Integer": -(2**31),
    "BigInteger": 2**63 - 1,
    "Float": 0.1 + 0.2,
    "Boolean": False,
    "LargeBinary": bytes(range(256)),
    "Date": date(2, 1, 1),
    "UTCDateTime": datetime(2027, 1, 1, 1, 2, 3, 4, timezone(timedelta(hours=8))),
}


def created(database, *columns):
    table = Table("order", MetaData(), Column("user", Integer, primary_key=True), *columns)
    with database.write() as session:
        table.create(session.connection())
    return table


def insert(database, table, rows):
    with database.write() as session:
        insert_rows(session.connection(), table, rows)


def contents(database, table):
    return [row._asdict() for row in database.rows(select(table).order_by(table.c.user))]


@pytest.mark.parametrize("count", [0, FEWEST_TO_COPY - 1, FEWEST_TO_COPY])
def test_every_type_of_column_keeps_its_values_and_its_nulls(database, count):
    used = {type(c.type).__name__: c.type for t in SQLModel.metadata.tables.values() for c in t.c}
    table = created(database, *(Column(name, kind) for name, kind in used.items()))
    rows = [{name: SAMPLES[name] for name in used} | {"user": n} for n in range(count)]
    rows[1:2] = [dict.fromkeys(reversed(row)) | {"user": 1} for row in rows[1:2]]
    insert(database, table, rows)
    assert contents(database, table) == rows


def test_a_key_that_is_taken_stores_no_row_and_spoils_no_later_write(database):
    table, rows = created(database), [{"user": n} for n in range(FEWEST_TO_COPY)]
    with pytest.raises(exc.IntegrityError):
        insert(database, table, [*rows, rows[0]])
    assert contents(database, table) == []
    insert(database, table, rows)
    assert contents(database, table) == rows


def test_a_number_too_large_for_its_column_is_refused_and_never_wrapped(postgresql_url):
    with closing(open_database(postgresql_url)) as database:
        table = created(database)
        with pytest.raises(exc.DataError):
            insert(database, table, [{"user": 2**32 + n} for n in range(FEWEST_TO_COPY)])


def test_a_connection_lost_in_the_middle_of_a_copy_is_explained_and_replaced(postgresql_url):
    class LastRow(dict):
        def __getitem__(self, name):
            with psycopg.connect(POSTGRESQL, autocommit=True) as admin:
                disconnect(admin, postgresql_url.rpartition("=")[2])
            return -1

    with closing(open_database(postgresql_url)) as database:
        table, rows = created(database), [{"user": n} for n in range(FEWEST_TO_COPY)]
        with pytest.raises(DatabaseUnavailableError):
            insert(database, table, [*rows, LastRow()])
        insert(database, table, rows)
        assert contents(database, table) == rows
