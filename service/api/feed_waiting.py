"""Hands a request for the feed to the gateway, which sends whatever the feed gives it later."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from service.api.long_polling import may_wait_again
from service.application.feed.followers import Encoder, Feed, Follower
from service.application.feed.reading import Selection, Shown
from service.application.feed.storage import Place
from service.application.installation import Installation
from service.runtime.exchange import Channel, Exchange

HEARTBEAT_SECONDS = 15
HEARTBEAT = b":\n\n"


@dataclass(frozen=True)
class Admitted:
    """A caller who may follow this selection. `count` holds them to the limit on requests.

    The feed looks the token up again for each wait, and judges each item as it sends it.
    """

    installation: Installation
    feed: Feed
    author: str
    selection: Selection
    count: Callable[[], None]

    def stream(self, exchange: Exchange, place: Place) -> None:
        self._hold(exchange, place, as_events, Channel(exchange.wake, HEARTBEAT_SECONDS, HEARTBEAT))

    def wait(self, exchange: Exchange, place: Place, seconds: float) -> None:
        self._hold(exchange, place, as_page, Channel(exchange.wake, seconds, None))

    def wait_again(self, exchange: Exchange, cursor: str, seconds: float) -> bytes | None:
        """A `Renew`. It runs on the event loop, so it leaves any query or refusal to the route."""
        place = self.feed.recent_place(cursor)
        if place is None or not may_wait_again(self.installation, exchange, self.count):
            return None
        self.wait(exchange, place, seconds)
        return as_page([], cursor)

    def _hold(self, exchange: Exchange, place: Place, encode: Encoder, channel: Channel) -> None:
        def close_on_stop() -> None:
            if self.installation.stopping.is_set():
                channel.close()

        exchange.channel = channel
        follower = Follower(self.author, self.selection, place, encode, channel)
        exchange.while_waiting.enter_context(self.feed.following(follower))
        listening = self.installation.notifications.listening("feed", close_on_stop)
        exchange.while_waiting.enter_context(listening)


def as_page(items: Sequence[Shown], cursor: str = "") -> bytes:
    """`cursor` is the one to go on from if there are no items."""
    last = items[-1].cursor if items else cursor
    return b'{"items":[%s],"cursor":"%s"}' % (b",".join(i.body for i in items), last.encode())


def as_events(items: Sequence[Shown]) -> bytes:
    return b"".join(b"id: %s\ndata: %s\n\n" % (item.cursor.encode(), item.body) for item in items)
