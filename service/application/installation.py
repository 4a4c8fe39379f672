"""One installation of the service: the object that every use case takes."""

import secrets
import threading
from dataclasses import dataclass, field

from sqlalchemy import URL, select
from sqlmodel import Field, SQLModel

from events.proof.signing import SigningKey
from events.text import ExplainedError, Text
from service.application.matches.loading import MatchCache
from service.auth.known import KnownCallers
from service.db.database import Database, open_database
from service.db.sql import insert_if_absent, table_of
from service.runtime.notifications import Notifications
from service.settings import Settings
from service.tasks.queue import JobQueue


class StoredSecret(SQLModel, table=True):
    __tablename__ = "secrets"

    name: str = Field(primary_key=True)
    value: bytes


SECRETS = table_of(StoredSecret)


@dataclass(frozen=True, eq=False)
class Installation:
    """`stopping` is set when the process begins to stop; whatever waits should then return."""

    settings: Settings
    database: Database
    key: SigningKey
    jobs: JobQueue
    callers: KnownCallers = field(default_factory=KnownCallers)
    matches: MatchCache = field(default_factory=MatchCache)
    news: Notifications = field(default_factory=Notifications)
    stopping: threading.Event = field(default_factory=threading.Event)

    @classmethod
    def open(cls, settings: Settings) -> "Installation":
        """Makes whatever a first start lacks: the folder, the tables and the signing key."""
        make_folder(settings)
        database = open_database(database_url(settings))
        key = SigningKey(kept_secret(database, "signing_key"))
        return cls(settings, database, key, JobQueue(database))

    def close(self) -> None:
        self.stopping.set()
        self.database.close()


def database_url(settings: Settings) -> str:
    embedded = URL.create("sqlite", database=str(settings.database_file))
    return settings.database_url or embedded.render_as_string()


def existing_database_url(settings: Settings) -> str:
    file = settings.database_file
    if settings.database_url is None and not file.exists():
        raise ExplainedError(Text(f"There is no database at {file}.", f"找不到数据库 {file}。"))
    return database_url(settings)


def make_folder(settings: Settings) -> None:
    try:
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        if settings.database_url is None and not settings.database_file.exists():
            settings.database_file.touch(mode=0o600)  # the folder may be one that others can read
    except OSError as error:
        raise ExplainedError(
            Text(
                f"The data folder {settings.data} cannot be made: {error.strerror}.",
                f"无法创建数据文件夹 {settings.data}：{error.strerror}。",
            )
        ) from error


def kept_secret(database: Database, name: str) -> bytes:
    """Kept in the database, so that all servers sign alike and no backup can leave it out."""
    with database.write() as connection:
        new = {"name": name, "value": secrets.token_bytes(32)}
        connection.execute(insert_if_absent(connection, SECRETS), new)
        stored = select(SECRETS.c.value).where(SECRETS.c.name == new["name"])
        return bytes(connection.execute(stored).scalar_one())
