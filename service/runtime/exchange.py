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
    while_waiting: ExitStack = field(default_factory=ExitStack)
    started: float = field(default_factory=time.perf_counter)
