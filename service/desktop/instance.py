"""Keeps to one app for each data folder, and tells a second start where the first one serves."""

import os
import time
from contextlib import suppress
from pathlib import Path

import msgspec
import psutil
from filelock import FileLock, Timeout

from events.text import ExplainedError, Text

PATIENCE_SECONDS = 120

STILL_STARTING = Text(
    "Caishen is still starting, which can take some minutes after an upgrade. It opens the "
    "browser when it is ready. If it never does, restart the computer.",
    "财神仍在启动，升级后的首次启动可能需要几分钟，就绪后会自动打开浏览器。"
    "如果一直没有打开，请重启电脑。",
)


class Serving(msgspec.Struct, frozen=True):
    pid: int
    port: int


class Instance:
    """The lock is the operating system's, which frees it when its holder dies."""

    def __init__(self, data: Path) -> None:
        self._lock = FileLock(data / "app.lock", blocking=False)
        self._file = data / "running.json"

    def claim(self) -> int | None:
        """None if this process is now the one, or else the port of the one that serves.

        It waits for an app that is starting or stopping.
        """
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(Timeout):
                self._lock.acquire()
                self.withdraw()
                return None
            with suppress(OSError, msgspec.DecodeError):
                serving = msgspec.json.decode(self._file.read_bytes(), type=Serving)
                if psutil.pid_exists(serving.pid):
                    return serving.port
            time.sleep(0.1)
        raise ExplainedError(STILL_STARTING)

    def announce(self, port: int) -> None:
        self._file.write_bytes(msgspec.json.encode(Serving(os.getpid(), port)))

    def withdraw(self) -> None:
        with suppress(PermissionError):  # on Windows, while a second start reads it
            self._file.unlink(missing_ok=True)
