"""Empty databases of both kinds. A test module or conftest imports the fixtures that it needs."""

import os
import shutil
import uuid
from contextlib import closing, contextmanager, nullcontext

import psycopg
import pytest
from sqlalchemy import select

from service.db import projection_tables, result_tables
from service.db.database import open_database

POSTGRESQL = os.environ.get("CAISHEN_TEST_POSTGRESQL", "postgresql://127.0.0.1:5432/test")


@contextmanager
def throwaway_postgresql():
    """The URL of a new schema, which is dropped afterwards."""
    schema = f"caishen_{uuid.uuid4().hex}"
    with psycopg.connect(POSTGRESQL, autocommit=True, connect_timeout=3) as admin:
        admin.execute(f"CREATE SCHEMA {schema}")
        try:
            yield f"{POSTGRESQL}?options=-csearch_path%3D{schema}&application_name={schema}"
        finally:
            disconnect(admin, schema)  # a connection left in a transaction would block the drop
            admin.execute(f"DROP SCHEMA {schema} CASCADE")


def disconnect(admin, application_name):
    admin.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = %s",
        [application_name],
    )


def unguard_events(connection):
    """Does what someone with the database's password could, so that rows can be forged."""
    on_sqlite = connection.dialect.name == "sqlite"
    for guard in (
        ["events_no_update", "events_no_delete"] if on_sqlite else ["append_only ON events"]
    ):
        connection.exec_driver_sql(f"DROP TRIGGER {guard}")


def projected_rows(database):
    """Every projection's rows, without the tournaments' revisions, which are drawn at random."""
    models = [m for m in vars(projection_tables).values() if hasattr(m, "__table__")]
    models += [result_tables.StoredResult, result_tables.StoredResultEvent]
    with database.read() as session:
        rows = {
            model.__name__: session.connection().execute(
                select(*(column for column in model.__table__.c if column.name != "revision"))
            )
            for model in models
        }
        return {name: set(found) for name, found in rows.items()}


@contextmanager
def _postgresql_or_skip():
    try:
        psycopg.connect(POSTGRESQL, connect_timeout=3).close()
    except psycopg.OperationalError:
        if os.environ.get("CI"):
            raise
        pytest.skip(f"no PostgreSQL at {POSTGRESQL}")
    with throwaway_postgresql() as url:
        yield url


@pytest.fixture
def postgresql_url():
    with _postgresql_or_skip() as url:
        yield url


def empty_database(kind, file):
    return nullcontext(f"sqlite:///{file}") if kind == "sqlite" else _postgresql_or_skip()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    with empty_database(request.param, tmp_path / "caishen.sqlite3") as url:
        yield url


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "caishen.sqlite3"
    open_database(f"sqlite:///{file}").close()
    return file


@pytest.fixture
def migrated_url(database_url, migrated_file):
    """Copying a SQLite file is far quicker than migrating one."""
    if database_url.startswith("sqlite"):
        shutil.copy(migrated_file, database_url.removeprefix("sqlite:///"))
    return database_url


@pytest.fixture
def database(migrated_url):
    with closing(open_database(migrated_url)) as opened:
        yield opened
