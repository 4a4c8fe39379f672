"""Holds a request until a match has something new for its caller."""

import time

from marshmallow import Schema, fields, validate

from service.api.context import installation, request
from service.api.fields import whole
from service.api.match_schemas import opened
from service.application.matches.authorised import AuthorisedMatch
from service.application.matches.reading import visible_version
from service.runtime.exchange import NothingNew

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
    if exchange is None or not exchange.may_wait or time.perf_counter() >= exchange.started + wait:
        return opened(match_id)
    # Listening comes before reading, or an append between the two would be missed.
    listening = installation().notifications.listening(match_id, exchange.wake)
    waiter = exchange.while_waiting.enter_context(listening)
    waiter.version = after
    match = opened(match_id)
    if visible_version(match) > after or installation().stopping.is_set():
        return match
    waiter.version = match.loaded.version
    raise NothingNew(wait)
