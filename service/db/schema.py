"""Brings a database's tables up to this release.

A revision is `migrations/versions/NNNN_subject.py` with `revision = "NNNN"`. The names alone then
tell whether there is work to do, and a usual start never imports Alembic.
"""

from pathlib import Path
from threading import Lock
from typing import Final

from sqlalchemy import Connection, column, inspect, table

from service.db.errors import NewerDatabaseError

MIGRATIONS: Final = Path(__file__).with_name("migrations")
VERSION_TABLE: Final = "alembic_version"
_alembic_globals = Lock()


def is_current(connection: Connection) -> bool:
    return revision_of(connection) == max(_known())


def revision_of(connection: Connection) -> str | None:
    """Raises NewerDatabaseError if the database has a revision that this release lacks."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    applied: set[str] = set(
        connection.scalars(table(VERSION_TABLE, column("version_num")).select())
    )
    if applied - _known():
        raise NewerDatabaseError
    return max(applied, default=None)


def _known() -> set[str]:
    return {path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py")}


def upgrade(connection: Connection, revision: str = "heads") -> None:
    """Migrates inside the caller's write transaction, so a kill leaves nothing half done."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _alembic_globals:
        command.upgrade(config, revision)
