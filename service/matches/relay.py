"""Carries news between servers on PostgreSQL. A waiting request's own poll covers any loss."""

import threading

from events.store import notices
from service.installation import Installation
from service.sql import new_id

# Under load, one message a stream in this time, in one transaction.
GATHER_SECONDS = 0.01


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
            streams, self._untold = self._untold, set()
        notices.send(self._installation.database, (f"{self._name} {each}" for each in streams))

    def hear(self) -> None:
        installation = self._installation
        for message in notices.receive(installation.database, installation.stopping.is_set):
            sender, _, stream = message.partition(" ")
            if sender != self._name:
                installation.news.wake(stream)

    def _note(self, stream: str) -> None:
        with self._grown:
            self._untold.add(stream)
            self._grown.notify()
