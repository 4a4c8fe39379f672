"""Admission control: reads take turns and give way to writes.

Threads share one interpreter, and a write must win it back after each of its statements. Among
all the pages that read again after a hand, the next entry would take several times as long.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

READS_AT_ONCE = 1
# A request that runs for longer holds up no other, since it may be waiting for something itself.
TURN_SECONDS = 0.04
# However many writes come, a read starts after this long.
PATIENCE_SECONDS = 0.15


class Admission:
    """Use it from the event loop alone."""

    def __init__(self) -> None:
        self._reads: set[asyncio.Future[None]] = set()
        self._writes: set[asyncio.Future[None]] = set()
        self._waiting: deque[asyncio.Future[None]] = deque()

    @asynccontextmanager
    async def turn(self, is_write: bool) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        ticket: asyncio.Future[None] = loop.create_future()
        timer = None
        try:
            if is_write:
                self._writes.add(ticket)
            else:
                self._waiting.append(ticket)
                self._admit_next()
                if not ticket.done():
                    timer = loop.call_later(PATIENCE_SECONDS, self._admit, ticket)
                    await ticket
                    timer.cancel()
            timer = loop.call_later(TURN_SECONDS, self._end, ticket)
            yield
        finally:
            if timer is not None:
                timer.cancel()
            self._end(ticket)

    def _admit(self, ticket: asyncio.Future[None]) -> None:
        if not ticket.done():  # or it was admitted already, or its client has left
            ticket.set_result(None)
            self._reads.add(ticket)

    def _admit_next(self) -> None:
        while self._waiting and not self._writes and len(self._reads) < READS_AT_ONCE:
            self._admit(self._waiting.popleft())

    def _end(self, ticket: asyncio.Future[None]) -> None:
        self._reads.discard(ticket)
        self._writes.discard(ticket)
        self._admit_next()
