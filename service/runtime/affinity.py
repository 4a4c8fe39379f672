"""Keeps a server's request threads together on one core.

Only one of them runs Python at a time, and passing that between cores can halve their rate. The
threads that serve the sockets run no Python, and are left free.
"""

import os
import sys
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import psutil

MOVE_SECONDS: Final = 2
_BRIEFEST_SLEEP: Final = 1e-6


class OnOneCore:
    """WSGI middleware. It does nothing but on Linux."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._thread = threading.local()
        self._core: int | None = None
        self.move()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if sys.platform == "linux" and (core := self._core) is not None:
            if getattr(self._thread, "core", None) != core:
                self._thread.core = core
                with suppress(OSError):  # a sandbox may forbid it
                    os.sched_setaffinity(0, {core})
            if environ["REQUEST_METHOD"] == "GET":
                # With no commit to wait for, one thread would serve on while the others starved.
                time.sleep(_BRIEFEST_SLEEP)
        return self._app(environ, start_response)

    def move(self) -> None:
        """Call from a thread that is free to roam, which the kernel wakes on an idle core.

        Two servers that happened on one core thus soon part.
        """
        if sys.platform == "linux":
            self._core = psutil.Process(threading.get_native_id()).cpu_num()
