"""Short messages between the processes on one PostgreSQL database. A message may be lost."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final

from sqlalchemy import text

from events.store.database import Database

_CHANNEL: Final = "caishen"
_PATIENCE_SECONDS: Final = 0.5
_SEND = text(f"SELECT pg_notify('{_CHANNEL}', one) FROM unnest(CAST(:all AS text[])) AS one")


def send(database: Database, messages: Iterable[str]) -> None:
    """Not in an append's transaction: those that notify commit one at a time."""
    with database.write() as connection:
        connection.execute(_SEND, {"all": list(messages)})


def receive(database: Database, is_over: Callable[[], bool]) -> Iterator[str]:
    """Every process's messages, this one's too. Raises if the connection is lost."""
    with database.read() as connection:
        driver: Any = connection.connection.driver_connection
        try:
            driver.execute(f"LISTEN {_CHANNEL}")
            while not is_over():
                for notice in driver.notifies(timeout=_PATIENCE_SECONDS):
                    yield notice.payload
        finally:
            connection.invalidate()  # back in the pool, it would go on collecting messages
