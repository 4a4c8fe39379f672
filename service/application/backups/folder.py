"""The folder in which a server keeps a bounded number of its own backups."""

import logging
import re
import shutil
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Final, Literal, cast

from filelock import FileLock
from msgspec import Struct

from events.store import feed
from events.text import ExplainedError, Text
from service.application.backups.files import UNFINISHED, back_up
from service.application.installation import Installation
from service.errors import NotFoundError, UnavailableError
from service.runtime import child_process
from service.settings import Settings

Occasion = Literal["round", "daily", "manual"]

# Counted apart, so that one long tournament does not push out every earlier day.
KEPT: Final[dict[Occasion, int]] = {"round": 10, "daily": 7, "manual": 3}
SPARE_BYTES: Final = 200 * 2**20  # left free for recording
_TIME: Final = "%Y-%m-%d-%H%M%S"
_NAME: Final = re.compile(rf"caishen-(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(KEPT)})-(\d+)\.backup")

NO_ROOM = Text(
    "The disk is too full for a backup. Free some space.",
    "磁盘剩余空间不足，无法备份。请腾出空间。",
)
CUT_SHORT = Text(
    "The backup was cut short, perhaps for lack of memory.", "备份中途中断，可能是内存不足。"
)

log = logging.getLogger(__name__)


class Backup(Struct, frozen=True):
    """It holds at least the feed up to `position`. `size` is in bytes."""

    name: str
    created: datetime
    occasion: Occasion
    position: int
    size: int


class BackupFolder:
    """`failure` says why the latest backup failed, until one succeeds.

    Files under other names are neither listed nor removed.
    """

    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        settings = installation.settings
        self.path = (settings.backup_folder or settings.data / "backups").resolve()
        self.failure: Text | None = None

    def listed(self) -> list[Backup]:
        """Newest first."""
        found = []
        for path in self.path.glob("*.backup"):
            with suppress(OSError, ValueError):  # just removed, or not named by a real date
                if (name := _NAME.fullmatch(path.name)) and (size := path.stat().st_size):
                    created = datetime.strptime(name[1], _TIME).astimezone()
                    occasion = cast(Occasion, name[2])
                    found.append(Backup(path.name, created, occasion, int(name[3]), size))
        return sorted(found, key=lambda each: (each.created, each.position), reverse=True)

    def find(self, name: str) -> Backup:
        for backup in self.listed():
            if backup.name == name:
                return backup
        text = Text("There is no such backup any more.", "这份备份已不存在。")
        raise NotFoundError("backup_not_found", text)

    def make(self, occasion: Occasion) -> Backup:
        """Only once it is whole are the oldest of its occasion removed."""
        try:
            self.path.mkdir(mode=0o700, exist_ok=True)
            with FileLock(self.path / ".lock"):
                made = self._write(occasion)
                older = [one for one in self.listed() if one.occasion == occasion and one != made]
                for backup in older[KEPT[occasion] - 1 :]:
                    with suppress(PermissionError):  # Windows keeps a file that is being read
                        (self.path / backup.name).unlink(missing_ok=True)
        except ExplainedError as error:
            raise self._failed(error.text) from error
        except BrokenProcessPool as error:
            raise self._failed(CUT_SHORT) from error
        except OSError as error:
            text = Text(
                f"The folder {self.path} cannot be written: {error.strerror}.",
                f"无法写入文件夹 {self.path}：{error.strerror}。",
            )
            raise self._failed(text) from error
        self.failure = None
        return made

    def _write(self, occasion: Occasion) -> Backup:
        for left_by_a_kill in self.path.glob(f"{UNFINISHED}*"):
            shutil.rmtree(left_by_a_kill, ignore_errors=True)
        settings = self._installation.settings
        sizes = [backup.size for backup in self.listed()[:1]]
        if settings.database_url is None:
            sizes.append(settings.database_file.stat().st_size)
        if shutil.disk_usage(self.path).free < max(sizes, default=0) + SPARE_BYTES:
            raise ExplainedError(NO_ROOM)
        with self._installation.database.read() as session:
            position = feed.head(session.connection())
        path = self.path / f"caishen-{datetime.now():{_TIME}}-{occasion}-{position}.backup"
        # A second tap within the second gets the first one's backup.
        if not path.exists() and (refusal := child_process.call(partial(_copy, settings, path))):
            raise ExplainedError(refusal)
        return self.find(path.name)

    def _failed(self, cause: Text) -> UnavailableError:
        if cause != self.failure and not self._installation.stopping.is_set():
            log.warning("backup failed", extra={"fields": {"cause": cause.en}})
        self.failure = cause
        return UnavailableError("backup_failed", cause)


def _copy(settings: Settings, path: Path) -> Text | None:
    """Runs in a child process. A refusal is returned, since not every error pickles."""
    try:
        back_up(settings, path)
    except ExplainedError as error:
        return error.text
    return None
