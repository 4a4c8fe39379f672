"""Reads a round's clock by the computer's uptime, which setting the time of day does not move."""

import sys
import time
from datetime import timedelta
from functools import cache
from pathlib import Path

from events.tournament import Uptime
from replays.tournament.clock import Clock
from service.db.sql import new_id, now


def uptime() -> Uptime:
    """It goes on while a laptop sleeps, as the play does. `time.monotonic` does only on Windows."""
    if sys.platform == "win32":
        seconds = time.monotonic()
    elif sys.platform == "linux":
        seconds = time.clock_gettime(time.CLOCK_BOOTTIME)
    else:
        seconds = time.clock_gettime(time.CLOCK_MONOTONIC)
    return Uptime(_boot(), seconds)


def drift(clock: Clock) -> timedelta:
    return clock.drift(now(), uptime())


def seconds_left(clock: Clock) -> float | None:
    return clock.seconds_left(now() - drift(clock))


@cache
def _boot() -> str:
    """Where the system does not name its boot, readings compare only within this process."""
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text(encoding="ascii").strip()
    except OSError:
        return new_id()
