"""Holds a request until a match has something new for its caller."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from marshmallow import Schema, fields, validate

from service.api.context import installation, request
from service.api.fields import whole
from service.api.match_schemas import opened
from service.application.installation import Installation
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.reading import visible_version
from service.errors import TooManyRequestsError
from service.runtime.exchange import Channel, Exchange, NothingNew
from service.runtime.notifications import Waiter

MAX_WAIT_SECONDS = 60


class LongPollSchema(Schema):
    after = whole(load_default=0)
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(min=0),
        post_load=lambda seconds: min(seconds, MAX_WAIT_SECONDS),
        metadata={"description": f"Seconds to wait for news, {MAX_WAIT_SECONDS} at most."},
    )


def opened_with_news(match_id: str, after: int, wait: float) -> AuthorisedMatch:
    """The match, once the caller may see a step past `after` or the time is up.

    The gateway does the waiting and then repeats the request, so its token is checked again.
    """
    exchange = request.exchange
    if exchange is None or not exchange.may_wait or not wait:
        return opened(match_id)
    # Listening comes before reading, or an append between the two would be missed.
    waiter = _listen(installation(), exchange, match_id, after)
    match = opened(match_id)
    seen, version = visible_version(match), match.loaded.version
    is_over = time.perf_counter() >= exchange.started + wait or installation().stopping.is_set()
    if seen <= after and not is_over:
        waiter.version = version
        raise NothingNew(wait)
    installation().notifications.note_version(match_id, version)
    answered = _Answered(installation(), match_id, seen, version, wait, request.count)
    exchange.renew = answered.wait_again
    return match


def may_wait(installed: Installation, exchange: Exchange) -> bool:
    return exchange.may_wait and not installed.stopping.is_set()


def may_wait_again(installed: Installation, exchange: Exchange, count: Callable[[], None]) -> bool:
    """If so, the request has been counted against its caller's limit."""
    if not may_wait(installed, exchange):
        return False
    try:
        count()
    except TooManyRequestsError:
        return False
    return True


@dataclass(frozen=True)
class _Answered:
    """A long poll's answer. Its caller has `seen` as much as they may of the match at `version`."""

    installation: Installation
    match_id: str
    seen: int
    version: int
    seconds: float
    count: Callable[[], None]

    def wait_again(self, exchange: Exchange, after: str) -> bytes | None:
        """A `Renew` that only waits. The route gives every answer, and checks the token for it."""
        _listen(self.installation, exchange, self.match_id, self.version)
        is_quiet = self.installation.notifications.is_still_at(self.match_id, self.version)
        is_current = is_quiet and after == str(self.seen)
        if not (is_current and may_wait_again(self.installation, exchange, self.count)):
            return None
        exchange.channel = Channel(exchange.wake, self.seconds, None, is_closed=True)
        return b""


def _listen(installed: Installation, exchange: Exchange, match_id: str, after: int) -> Waiter:
    listening = installed.notifications.listening(match_id, exchange.wake)
    waiter = exchange.while_waiting.enter_context(listening)
    waiter.version = after
    return waiter
