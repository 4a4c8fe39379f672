"""Carries news between servers on PostgreSQL. A waiting request's own poll covers any loss."""

import threading

from events.store import notices
from service.application.installation import Installation
from service.db.sql import new_id

# News that comes sooner after the last message waits for the next.
GATHER_SECONDS = 0.025
STREAMS_A_MESSAGE = 75  # an imported match's id may have 100 characters


class Relay:
    """Call `tell` and `hear` over and over, each in a thread of its own."""

    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        self._name = new_id()
        self._untold: set[str] = set()
        self._grown = threading.Condition()
        installation.news.forward = self._note

    def tell(self) -> None:
        with self._grown:
            self._grown.wait_for(lambda: self._untold)
            streams, self._untold = list(self._untold), set()
        for start in range(0, len(streams), STREAMS_A_MESSAGE):
            named = streams[start : start + STREAMS_A_MESSAGE]
            notices.send(self._installation.database, " ".join([self._name, *named]))

    def hear(self) -> None:
        installation = self._installation
        for message in notices.receive(installation.database, installation.stopping.is_set):
            sender, *streams = message.split(" ")
            for stream in streams if sender != self._name else ():
                installation.news.wake(stream)

    def _note(self, stream: str) -> None:
        with self._grown:
            self._untold.add(stream)
            self._grown.notify()
