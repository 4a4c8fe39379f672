"""What the application and the gateway tell each other about one request."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field

EXCHANGE = "caishen.exchange"


class Suspension(BaseException):
    """Not an `Exception`, so that Flask's error handlers let it through."""


@dataclass
class BodyNeeded(Suspension):
    """The sender is admitted. The gateway receives the body, and stops once it is over `limit`."""

    limit: int


@dataclass
class NothingNew(Suspension):
    """The gateway waits for `Exchange.wake`, until the request is `seconds` old at most."""

    seconds: float


@dataclass(eq=False)
class Channel:
    """Takes bytes from any thread to the client, with no further call of the application.

    With a `heartbeat`, each piece follows the response's body, and so does the heartbeat after
    `seconds` of quiet, until the channel is closed. Without one, a piece that comes within
    `seconds` replaces the body, and closing the channel repeats the request.
    """

    wake: Callable[[], object]
    seconds: float
    heartbeat: bytes | None
    piece: bytes | None = None
    is_closed: bool = False

    @property
    def is_ready(self) -> bool:
        """It holds one piece, until that is sent, so a slow client costs no more memory."""
        return self.piece is None and not self.is_closed

    def put(self, piece: bytes) -> None:
        self.piece = piece
        self.wake()

    def close(self) -> None:
        self.is_closed = True
        self.wake()


# Takes a request that is like an earlier one but for its `after`, and leaves it a channel. Returns
# the body to send if nothing comes, or None if the application must be called after all. A channel
# that is closed from the start only delays that call, until it is woken or its time is up.
Renew = Callable[["Exchange", str], bytes | None]


@dataclass
class Exchange:
    """One request, over all its calls of the application. It is `environ[EXCHANGE]`.

    `wake` may be called from any thread. `while_waiting` is closed before the next call.
    """

    wake: Callable[[], object]
    may_wait: bool
    has_body: bool = False
    body_error: OSError | None = None
    is_resumed: bool = False
    channel: Channel | None = None
    renew: Renew | None = None
    while_waiting: ExitStack = field(default_factory=ExitStack)
    started: float = field(default_factory=time.perf_counter)

    def resume(self) -> None:
        """Readies it for a further call of the application."""
        self.is_resumed, self.channel, self.renew = True, None, None
