"""Counts events by key in one-minute windows, in this process's memory."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable

from events.text import Text
from service.errors import TooManyRequestsError

WINDOW_SECONDS = 60


class Throttle:
    def __init__(self, limit: int, code: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit = limit
        self._code = code
        self._clock = clock
        self._lock = threading.Lock()
        self._counts: Counter[str] = Counter()
        self._window_ends = -math.inf

    def count(self, key: str) -> None:
        """Counts one event, and refuses it if the key has had its share of this window."""
        with self._lock:
            now = self._clock()
            if now >= self._window_ends:
                self._counts.clear()
                self._window_ends = now + WINDOW_SECONDS
            self._counts[key] += 1
            if self._counts[key] <= self._limit:
                return
            wait = math.ceil(self._window_ends - now)
        raise TooManyRequestsError(
            self._code,
            Text(
                f"Too many attempts. Try again in {wait} seconds.",
                f"请求过于频繁，请在 {wait} 秒后重试。",
            ),
            retry_after=wait,
        )
