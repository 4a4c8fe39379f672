"""Short messages between the processes on one PostgreSQL database. A message may be lost."""

from collections.abc import Callable, Iterator
from typing import Any, Final

from events.store.statements import fetch
from service.db.database import Database

_CHANNEL: Final = "caishen"
_PATIENCE_SECONDS: Final = 0.5


def send(database: Database, message: str) -> None:
    """At most 7,999 bytes. Not in an append's transaction: those that notify commit in turn."""
    with database.read() as connection:
        fetch(connection, "SELECT pg_notify(?, ?)", _CHANNEL, message)


def receive(database: Database, is_over: Callable[[], bool]) -> Iterator[str]:
    """Every process's messages, this one's too. Raises if the connection is lost."""
    with database.read_apart() as connection:
        driver: Any = connection.connection.driver_connection
        try:
            driver.execute(f"LISTEN {_CHANNEL}")
            while not is_over():
                for notice in driver.notifies(timeout=_PATIENCE_SECONDS):
                    yield notice.payload
        finally:
            connection.invalidate()  # back in the pool, it would go on collecting messages
