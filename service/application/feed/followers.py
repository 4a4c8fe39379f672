"""Sends new items to the followers that wait. Equal followers share one reading and encoding."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from cachetools import LRUCache
from sqlmodel import Session

from events.text import Text
from service.application.feed import storage
from service.application.feed.publisher import Publisher
from service.application.feed.reading import Reader, Selection, Shown
from service.application.feed.storage import Place
from service.application.installation import Installation
from service.auth import tokens
from service.errors import UnavailableError
from service.runtime.exchange import Channel

# Followers who arrive within this time share one check of their tokens and one reading.
ARRIVALS_SECONDS = 0.1
START_SECONDS = 5
CURSORS_KEPT = 4096

Encoder = Callable[[Sequence[Shown]], bytes]


@dataclass(eq=False)
class Follower:
    """`author` names its token, and `place` is how far the feed has been read for it."""

    author: str
    selection: Selection
    place: Place
    encode: Encoder
    channel: Channel
    is_checked: bool = False


class Feed:
    """One server's side of the feed. Call `attend` over and over, from one thread.

    Set `changed` once the store's feed has grown, or a token has been revoked.
    """

    def __init__(self, installation: Installation) -> None:
        self.publisher = Publisher(installation)
        self.changed = threading.Event()
        self.changed.set()
        self._installation = installation
        self._lock = threading.Lock()
        self._followers: set[Follower] = set()
        self._sent: LRUCache[str, Place] = LRUCache(CURSORS_KEPT)
        self._last_revocation: datetime | None = None
        self._is_in_history = False
        self._last = Place()

    def start(self, seconds: float = START_SECONDS) -> None:
        """Publishes the stored history. What takes longer is left to `poll`, so play can begin."""
        ends = time.monotonic() + seconds
        while self.publisher.publish_some():
            if time.monotonic() >= ends:
                self._is_in_history = True
                return

    def page(self, selection: Selection, cursor: str) -> tuple[list[Shown], Place]:
        """The next items, which include all that was committed before, and how far it has read."""
        self._catch_up()
        with self._installation.database.read() as session:
            after = storage.place_of(session, cursor)
            return self._read(Reader(self._installation, session), selection, after)

    def latest_cursor(self) -> str:
        self._catch_up()
        with self._installation.database.read() as session:
            cursor = storage.latest_cursor(session)
            place = storage.place_of(session, cursor)
        with self._lock:
            self._sent[cursor] = place
        return cursor

    def recent_place(self, cursor: str) -> Place | None:
        """The place of a cursor that this server has lately given, found without a query."""
        with self._lock:
            return self._sent.get(cursor)

    @contextmanager
    def following(self, follower: Follower) -> Iterator[None]:
        with self._lock:
            self._followers.add(follower)
        try:
            yield
        finally:
            with self._lock:
                self._followers.remove(follower)

    def attend(self) -> None:
        """Makes no query unless something has changed, or a follower has something coming."""
        if self.changed.wait(ARRIVALS_SECONDS):
            self.changed.clear()
            try:
                self.poll()
            except Exception:
                self.changed.set()
                raise
            return
        with self._lock:
            is_due = any(not each.is_checked or each.place < self._last for each in self._followers)
        if is_due:
            self._deliver()

    def poll(self) -> None:
        while self.publisher.publish_some():
            self._deliver()
        self._is_in_history = False
        self._deliver()

    def _catch_up(self) -> None:
        if self._is_in_history:
            text = Text(
                "Live updates begin once the earlier records have been read. Recording works.",
                "正在整理以往的记录，完成后即可实时更新。记分不受影响。",
            )
            raise UnavailableError("feed_catching_up", text, retry_after=2)
        self.publisher.catch_up()

    def _deliver(self) -> None:
        with self._lock:
            followers = list(self._followers)
        if not followers:
            return
        with self._installation.database.read() as session:
            reader = Reader(self._installation, session)
            self._last = reader.last
            self._drop_revoked(session, followers)  # second, so that none gets a later item
            groups: dict[tuple[Place, Selection], list[Follower]] = defaultdict(list)
            for each in followers:
                if each.place < reader.last and each.channel.is_ready:
                    groups[each.place, each.selection].append(each)
            for place, selection in sorted(groups, key=lambda key: key[0], reverse=True):
                _send(groups[place, selection], *self._read(reader, selection, place))

    def _drop_revoked(self, session: Session, followers: list[Follower]) -> None:
        """A new follower is checked too, since a revocation may have just overtaken its request."""
        latest = tokens.last_revocation(session)
        is_new, self._last_revocation = latest != self._last_revocation, latest
        doubtful = [each for each in followers if is_new or not each.is_checked]
        revoked = tokens.revoked_among(session, {e.author for e in doubtful}) if latest else ()
        for each in doubtful:
            each.is_checked = True
            if each.author in revoked:
                each.channel.close()

    def _read(
        self, reader: Reader, selection: Selection, after: Place
    ) -> tuple[list[Shown], Place]:
        items, reached = reader.read(selection, after)
        if items:
            with self._lock:
                self._sent[items[-1].cursor] = items[-1].place
        return items, reached


def _send(followers: list[Follower], items: list[Shown], reached: Place) -> None:
    encoders = {each.encode for each in followers} if items else ()
    encoded = {encode: encode(items) for encode in encoders}
    for each in followers:
        each.place = reached
        if items:
            each.channel.put(encoded[each.encode])
