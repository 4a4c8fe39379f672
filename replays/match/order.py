"""A match's events in the order of play, into which a ruling can put more at no cost."""

from collections.abc import Iterable, Iterator, Sequence

from events.transcript import Event
from replays.engine.addresses import Address

Addressed = tuple[Address, Event]


class Order:
    """A linked list that stores only the links which differ from one step after another."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events: dict[Address, Event] = dict(enumerate(events, 1))
        self._next: dict[Address, Address] = {}
        self._previous: dict[Address, Address] = {}

    def get(self, address: Address) -> Event | None:
        return self._events.get(address)

    def after(self, address: Address) -> Address:
        return self._next.get(address, address + 1)

    def onwards(self, address: Address) -> Iterator[Addressed]:
        """From this event to the last."""
        while (event := self._events.get(address)) is not None:
            yield address, event
            address = self._next.get(address, address + 1)

    def backwards(self, address: Address) -> Iterator[Addressed]:
        """From the event before this one to the first."""
        while address := self._previous.get(address, address - 1):
            yield address, self._events[address]

    def insert_before(self, anchor: Address, added: Iterable[Addressed]) -> None:
        previous = self._previous.get(anchor, anchor - 1)
        for address, event in added:
            self._events[address] = event
            self._next[previous], self._previous[address] = address, previous
            previous = address
        self._next[previous], self._previous[anchor] = anchor, previous
