"""Brings a database's tables up to this release.

A revision is `migrations/versions/NNNN_subject.py` with `revision = "NNNN"`. The names alone then
tell whether there is work to do, and a usual start never imports Alembic.
"""

from pathlib import Path
from threading import Lock
from typing import Final

from sqlalchemy import Connection, func, inspect, select, text

from events.store.errors import NewerDatabaseError

MIGRATIONS: Final = Path(__file__).with_name("migrations")
_ADVISORY_LOCK: Final = int.from_bytes(b"caishen")
_alembic_globals = Lock()


def is_current(connection: Connection) -> bool:
    """Raises NewerDatabaseError if the database has a revision that this release lacks."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    applied = set(connection.scalars(text("SELECT version_num FROM alembic_version")))
    known = {path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py")}
    if applied - known:
        raise NewerDatabaseError
    return applied == {max(known)}


def upgrade(connection: Connection) -> None:
    """Migrates inside the caller's write transaction, so a kill leaves nothing half done."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":  # on SQLite, a writer is alone already
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _alembic_globals:
        command.upgrade(config, "heads")
