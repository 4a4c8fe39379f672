"""Keeps a server's request threads together on one core.

Only one of them runs Python at a time, and passing that between cores can halve their rate.
"""

import os
import sys
import threading
from contextlib import suppress

import psutil

MOVE_SECONDS = 2


def gather_new_threads() -> None:
    """Threads that the caller starts from now on share its core."""
    if sys.platform == "linux":
        with suppress(OSError):  # a sandbox may forbid it
            os.sched_setaffinity(0, {psutil.Process().cpu_num()})


def move_gathered_threads() -> None:
    """Call from a thread that is free to roam, which the kernel wakes on an idle core.

    Two servers that happened on one core thus soon part.
    """
    if sys.platform == "linux":
        here = {psutil.Process(threading.get_native_id()).cpu_num()}
        for thread in psutil.Process().threads():
            with suppress(OSError):  # it has ended
                if len(os.sched_getaffinity(thread.id)) == 1:
                    os.sched_setaffinity(thread.id, here)
