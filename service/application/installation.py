"""One installation of the service: the object that every use case takes."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from sqlalchemy import URL

from events.proof.signing import SigningKey
from events.text import ExplainedError, Text
from service.application.aggregates.base import Aggregate
from service.application.aggregates.tournament import Snapshot, snapshot
from service.application.edition_publisher import publish_due_editions
from service.application.jobs import Outbox
from service.application.members.club_sums import ClubSums
from service.application.members.entrants import enrol_entrants
from service.application.practice.waking import wake_bots
from service.application.ratings import RatingCache
from service.application.repository import Repository
from service.application.result_cache import ResultCache
from service.application.suspender import follow_suspensions
from service.application.unit_of_work import UnitOfWork
from service.auth import tokens
from service.auth.principals import Caller
from service.db.database import Database, open_database
from service.db.tables import StoredSecret
from service.runtime.notifications import Notifications
from service.settings import Settings

PROCESS_MANAGERS = (enrol_entrants, follow_suspensions, publish_due_editions, wake_bots)

_Aggregate = TypeVar("_Aggregate", bound=Aggregate)


@dataclass(eq=False)
class Installation:
    """`stopping` is set when the process begins to stop; whatever waits should then return.

    A restore replaces `key`, so keep no copy of it.
    """

    settings: Settings
    database: Database
    key: SigningKey
    jobs: Outbox
    repository: Repository = field(default_factory=Repository)
    results: ResultCache = field(default_factory=ResultCache)
    notifications: Notifications = field(default_factory=Notifications)
    stopping: threading.Event = field(default_factory=threading.Event)

    @classmethod
    def open(cls, settings: Settings) -> "Installation":
        """Makes whatever a first start lacks: the folder, the tables and the signing key."""
        make_folder(settings)
        database = open_database(database_url(settings))
        key = SigningKey(kept_secret(database, "signing_key"))
        return cls(settings, database, key, Outbox(database))

    @cached_property
    def ratings(self) -> RatingCache:
        return RatingCache(self.database, self.repository)

    @cached_property
    def club_sums(self) -> ClubSums:
        return ClubSums(self.database)

    @contextmanager
    def unit_of_work(self) -> Iterator[UnitOfWork]:
        """One that is opened inside another joins it, so that commands combine atomically."""
        with self.database.write() as session:
            if "work" in session.info:
                yield session.info["work"]
                return
            work = UnitOfWork(session, self.repository, self.notifications, PROCESS_MANAGERS)
            session.info["work"] = work
            yield work
            work.flush()
            del session.info["work"]

    def load(self, kind: type[_Aggregate], stream: str, version: int = 0) -> _Aggregate:
        """A stream that is known to exist, with all its secrets. `version` is one that it has."""
        with self.database.read() as session:
            return self.repository.load(session, kind, stream, version)

    def snapshot(self, tournament_id: str) -> Snapshot | None:
        with self.database.read() as session:
            return snapshot(session, self.repository, tournament_id)

    def authenticate(self, token: str) -> Caller | None:
        return tokens.authenticate(self.database, token, self.settings.director_token)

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
    with database.write() as session:
        stored = session.get(StoredSecret, name)
        if stored is None:
            stored = StoredSecret(name=name, value=secrets.token_bytes(32))
            session.add(stored)
        return stored.value
