"""A backup is one SQLite file with every table, the signing key among them."""

import os
import tempfile
from pathlib import Path

from events.text import ExplainedError, Text
from service.application.installation import database_url, existing_database_url, make_folder
from service.auth.suspension import suspend_all
from service.db import copying
from service.settings import Settings

UNFINISHED = "unfinished-backup-"


def back_up(settings: Settings, path: Path) -> None:
    """The file is private to its owner, and gets its name only once it is whole."""
    url = existing_database_url(settings)
    try:
        if path.exists():  # saves the wait; `touch` below is what makes sure
            raise FileExistsError
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=path.parent) as folder:
            unfinished = Path(folder, "backup")
            unfinished.touch(mode=0o600)
            copying.copy_to_file(url, unfinished)
            with unfinished.open("r+b") as file:
                os.fsync(file.fileno())
            path.touch(mode=0o600, exist_ok=False)
            unfinished.replace(path)
    except FileExistsError:
        text = Text(
            f"{path} exists already, and was left as it is. Choose another name.",
            f"{path} 已经存在，未被覆盖。请换一个文件名。",
        )
        raise ExplainedError(text) from None
    except OSError as error:
        text = Text(
            f"The backup {path} cannot be written: {error.strerror}.",
            f"无法写入备份 {path}：{error.strerror}。",
        )
        raise ExplainedError(text) from error


def restore(settings: Settings, path: Path) -> None:
    """A backup cannot know what was revoked after it, so every token waits for a review."""
    make_folder(settings)
    copying.copy_from_file(path, database_url(settings), suspend_all)
