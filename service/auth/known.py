"""The callers that a process has looked up, kept until any token anywhere is revoked.

A process trusts what it knows for a moment at a time. A revocation waits that moment out before
it is answered, so from then on it holds in every process.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from sqlalchemy import Connection
from sqlmodel import Field, SQLModel

from events.store.statements import fetch, run
from service.auth.principals import Caller
from service.db.database import Database

TRUSTED_SECONDS: Final = 0.05
MAX_KNOWN: Final = 50_000

_COUNT: Final = "SELECT count FROM revocations"
_COUNT_ONE_MORE: Final = (
    "INSERT INTO revocations (id, count) VALUES (1, 1) "
    "ON CONFLICT (id) DO UPDATE SET count = revocations.count + 1"
)


class StoredRevocations(SQLModel, table=True):
    """At most one row."""

    __tablename__ = "revocations"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    count: int


class KnownCallers:
    def __init__(self) -> None:
        self._known: tuple[float, object, dict[str, Caller]] = (-1, None, {})

    def by_digest(self, database: Database) -> dict[str, Caller]:
        """Add to it only a caller who was looked up after this call."""
        trusted_until, revocations, callers = self._known
        asked = time.monotonic()
        if asked >= trusted_until:
            with database.read() as connection:
                counted = fetch(connection, _COUNT)
            if counted != revocations or len(callers) > MAX_KNOWN:
                callers = {}
            self._known = (asked + TRUSTED_SECONDS, counted, callers)
        return callers


@contextmanager
def revoking(database: Database) -> Iterator[Connection]:
    """A transaction in which tokens may be revoked."""
    with database.write() as connection:
        run(connection, _COUNT_ONE_MORE)
        yield connection
    time.sleep(2 * TRUSTED_SECONDS)  # some clocks tick coarsely
