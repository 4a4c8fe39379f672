"""Packs matches in child processes, once each, while the requests that want them wait."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from events.text import Language, Text
from service.application.aggregates.match import LoadedMatch
from service.application.installation import Installation
from service.application.sharing.packing import pack
from service.errors import TooLargeError, UnavailableError
from service.runtime import child_process

MAX_PACKED_BYTES = 24 * 2**20
CACHE_BYTES = 2 * MAX_PACKED_BYTES
# So that one match need not wait for a whole tournament.
FILES_AT_ONCE = 2
_TOO_LARGE = Text(
    "There are too many hands for one file. Download the matches one at a time, or the archive.",
    "局数太多，一个文件装不下。请逐场下载，或下载签名存档。",
)
_INTERRUPTED = Text("Making the file was cut short. Try again.", "生成文件时中断，请重试。")

Wait = Callable[[Future[None]], object]


class Wanted(NamedTuple):
    match: str
    version: int
    language: Language
    with_hints: bool


class SiteProgress(msgspec.Struct):
    """How many of the file's matches are packed. It downloads at once when all are."""

    packed: int
    matches: int


class Packer:
    """Keeps what it has packed, so that after a round or a ruling only what is new takes time."""

    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        self._lock = threading.Lock()
        self._packed: LRUCache[Wanted, bytes] = LRUCache(CACHE_BYTES, len)
        self._jobs: LRUCache[str, Future[None]] = LRUCache(64)
        self._threads = ThreadPoolExecutor(FILES_AT_ONCE, "packer")

    def packed(self, stream: str, wanted: Sequence[Wanted], wait: Wait) -> list[bytes]:
        """`wait` returns once a job is done, or leaves by raising and has this called again."""
        while True:
            ready, job = self._advance(stream, wanted)
            if job is None:
                return ready
            wait(job)

    def progress(self, stream: str, wanted: Sequence[Wanted]) -> SiteProgress:
        return SiteProgress(len(self._advance(stream, wanted)[0]), len(wanted))

    def _advance(
        self, stream: str, wanted: Sequence[Wanted]
    ) -> tuple[list[bytes], Future[None] | None]:
        """What is packed, and the job to wait for if that is not all.

        A stream has one job at a time, or each match that ended meanwhile would start another.
        """
        with self._lock:
            job = self._jobs.get(stream)
            if job is not None and job.done():
                self._jobs.pop(stream).result()
                job = None
            ready = _within_limit([self._packed[each] for each in wanted if each in self._packed])
            if len(ready) == len(wanted):
                return ready, None
            if job is None:
                job = self._jobs[stream] = self._threads.submit(self._pack_all, wanted)
            return ready, job

    def _pack_all(self, wanted: Sequence[Wanted]) -> None:
        so_far: list[bytes] = []
        for each in wanted:
            with self._lock:
                content = self._packed.get(each)
            so_far.append(content or self._pack(each))
            _within_limit(so_far)
            with self._lock:
                self._packed[each] = so_far[-1]

    def _pack(self, wanted: Wanted) -> bytes:
        if self._installation.stopping.is_set():
            raise UnavailableError("packing_interrupted", _INTERRUPTED)
        loaded = self._installation.load(LoadedMatch, wanted.match)
        rows = [row for row in loaded.rows if row.version <= wanted.version]
        try:
            return child_process.call(partial(pack, rows, wanted.language, wanted.with_hints))
        except BrokenProcessPool:
            raise UnavailableError("packing_interrupted", _INTERRUPTED) from None


def _within_limit(packed: list[bytes]) -> list[bytes]:
    if sum(map(len, packed)) > MAX_PACKED_BYTES:
        raise TooLargeError("too_many_hands", _TOO_LARGE)
    return packed
