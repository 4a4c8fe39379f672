"""Checking every chain in the database, and rebuilding what is derived from them."""

from sqlalchemy import Connection, select, union

from events.proof.chain import TamperedError, check_chain
from events.store import streams
from events.store.tables import STREAMS, StoredRow
from events.text import Text
from service.application.imports.intake import LINKS
from service.db.database import Database
from service.db.sql import table_of
from service.projections import catalog

NOT_BYTES = Text(
    "An entry was rewritten by another program after it was recorded.",
    "有记录在写入后被其他程序改写过。",
)


def every_stream(database: Database) -> list[str]:
    """Asks each table that names streams, so that one removed from some is still looked for."""
    rows = table_of(StoredRow)
    named = union(select(STREAMS.c.id), select(rows.c.stream), select(catalog.MATCHES.c.id))
    with database.read() as connection:
        return sorted(connection.scalars(named))


def damage(database: Database, stream: str) -> Text | None:
    with database.read() as connection:
        # Read before the rows, since a stream can only have grown meanwhile.
        listed = connection.scalar(select(catalog.MATCHES.c.version).filter_by(id=stream)) or 1
        rows = streams.load(connection, stream)
    if not all(isinstance(row.body, bytes) for row in rows):  # SQLite's columns take any type
        return NOT_BYTES
    try:
        check_chain(rows)
    except TamperedError as error:
        return error.text
    version = rows[-1].version if rows else 0
    if version < listed:
        return Text(
            f"The entries from step {version + 1} on are missing.",
            f"从第 {version + 1} 步起的记录不见了。",
        )
    return None


def rebuild_catalog(database: Database) -> int:
    """The number of matches listed. Safe while the service runs."""
    with database.read() as connection:
        match_ids = streams.stream_ids(connection, catalog.STREAM_KIND)
        origins = _origins(connection)
    for match_id in match_ids:
        with database.write() as connection:
            catalog.rebuild_entry(connection, match_id, origins.get(match_id))
    return len(match_ids)


def _origins(connection: Connection) -> dict[str, str]:
    links = select(LINKS.c.match_id, LINKS.c.submission_id).where(LINKS.c.is_new)
    return {link.match_id: link.submission_id for link in connection.execute(links)}
