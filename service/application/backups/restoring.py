"""Restores an uploaded backup into a running installation that holds no record yet."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from typing import IO

from filelock import FileLock
from msgspec import Struct
from sqlmodel import Session, select

from events.store import feed
from events.text import ExplainedError, Text
from service.application import integrity, rebuilding
from service.application.backups.files import restore
from service.application.installation import Installation
from service.db import copying
from service.db.database import after_commit
from service.db.errors import DatabaseUnavailableError
from service.db.tables import StoredToken
from service.errors import ConflictError, InvalidError
from service.settings import Settings

UNFINISHED = "unfinished-restore-"
STREAMS_AT_ONCE = 100

IN_USE = Text(
    "This installation already holds records, and a restore never replaces any. "
    "Restore into a new installation.",
    "这里已经有记录，恢复备份不会覆盖现有数据。请在全新安装的财神里恢复。",
)
SEVERAL_SERVERS = Text(
    "Other servers may share this database. Stop them all, and use `caishen restore`.",
    "可能有其他服务器在共用这个数据库。请全部停止后，用 `caishen restore` 恢复。",
)
UNREADABLE = Text(
    "This file is not a Caishen backup, or it is damaged or cut short. Nothing was restored.",
    "这个文件不是财神的备份，或已损坏、不完整。本次没有恢复任何数据。",
)


class Restored(Struct, frozen=True):
    """`damaged` names those of the `records` whose hash chain does not hold."""

    public_key: str
    records: int
    damaged: list[str]


def obstacle(installation: Installation) -> ConflictError | None:
    """Why no backup can be restored here."""
    with installation.database.read() as session:
        has_records = feed.head(session.connection()) > 0
    if has_records or any(installation.jobs.count_unended().values()):
        return ConflictError("installation_in_use", IN_USE)
    if installation.database.is_postgresql or installation.settings.broker_url:
        return ConflictError("several_servers", SEVERAL_SERVERS)  # they would keep the old key
    return None


def restore_upload(installation: Installation, source: IO[bytes]) -> Restored:
    """The backup is upgraded and checked in a scratch installation, and then copied in by one
    transaction. So a kill leaves all of it or none."""
    if refusal := obstacle(installation):
        raise refusal
    data = installation.settings.data
    with FileLock(data / "restore.lock"):
        for left_by_a_kill in data.glob(f"{UNFINISHED}*"):
            shutil.rmtree(left_by_a_kill, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=data) as folder:
            settings = Settings(Path(folder))
            _unpack(source, settings)
            with closing(Installation.open(settings)) as scratch:
                rebuilding.catch_up(scratch)
                restored = _checked(scratch)
                with installation.database.write() as session:
                    if refusal := obstacle(installation):
                        raise refusal
                    _replace(session, settings.database_file)
                    after_commit(session, lambda: setattr(installation, "key", scratch.key))
    installation.jobs.changed.set()
    return restored


def _unpack(source: IO[bytes], settings: Settings) -> None:
    upload = settings.data / "upload"
    with upload.open("wb") as file:
        shutil.copyfileobj(source, file)
    try:
        restore(settings, upload)
    except DatabaseUnavailableError:
        raise
    except ExplainedError as error:
        is_unreadable = error.text == copying.unreadable(upload)
        raise InvalidError(
            "unreadable_backup", UNREADABLE if is_unreadable else error.text
        ) from None
    upload.unlink()


def _checked(scratch: Installation) -> Restored:
    with scratch.database.read() as session:
        streams = integrity.every_stream(session)
        damaged = [
            each.stream
            for start in range(0, len(streams), STREAMS_AT_ONCE)
            for each in integrity.check(session, streams[start : start + STREAMS_AT_ONCE])
            if each.damage
        ]
    return Restored(scratch.key.public_key, len(streams), damaged)


def _replace(session: Session, path: Path) -> None:
    """This installation's own tokens go on working, so whoever restores stays signed in."""
    own = [token.model_dump() for token in session.exec(select(StoredToken))]
    session.expunge_all()
    copying.replace_from_file(path, session.connection())
    for token in own:
        session.merge(StoredToken(**token))
