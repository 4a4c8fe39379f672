"""The feed, by long poll and as server-sent events."""

import time
from functools import partial

from flask import Response, current_app
from marshmallow import Schema, fields

from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, request
from service.api.feed_waiting import Admitted, as_events, as_page
from service.api.fields import Typed, whole
from service.api.long_polling import LongPollSchema, may_wait
from service.application.feed.followers import Feed
from service.application.feed.items import FeedItem
from service.application.feed.reading import MAX_ITEMS, Shown, select_for
from service.application.feed.storage import BEGINNING
from service.auth.principals import EVERYONE
from service.runtime.exchange import Exchange

blueprint = Blueprint("feed", "What happens in a tournament or the whole club, in order.")

JSON, EVENT_STREAM = "application/json", "text/event-stream"
NOW = "now"
RETRY_MS = 1000
# A request that waits this long can leave its first reading to the followers' shared one.
PATIENT_SECONDS = 1


class FeedQuerySchema(LongPollSchema):
    after = fields.String(
        metadata={"description": f"A cursor, or `{NOW}`. Without it, from the beginning."}
    )
    tournament = fields.String(metadata={"description": "A tournament's or a club night's id."})
    limit = whole(1, MAX_ITEMS, "The most items in one answer.", load_default=MAX_ITEMS)
    updates = fields.Boolean(
        load_default=False,
        metadata={"description": "Adds `updated` items, which say only that something changed."},
    )


class FeedPageSchema(Schema):
    items = Typed(list[FeedItem], required=True)
    cursor = fields.String(required=True, metadata={"description": "The next request's `after`."})


@blueprint.get("/feed")
@allow(*EVERYONE)
@blueprint.arguments(FeedQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, FeedPageSchema)
def follow(
    wait: float, limit: int, updates: bool, after: str = "", tournament: str | None = None
) -> Response:
    """List what has happened since a cursor, or wait for what happens next

    With `Accept: text/event-stream` each item is a server-sent event whose id is its cursor, and
    a `Last-Event-ID` header takes the place of `after`.
    """
    feed: Feed = current_app.extensions["feed"]
    selection = select_for(installation(), caller(), tournament, updates, limit)
    admitted = Admitted(installation(), feed, caller().author, selection, request.count)
    is_stream = request.accept_mimetypes.best_match((JSON, EVENT_STREAM)) == EVENT_STREAM
    cursor = (is_stream and request.headers.get("Last-Event-ID")) or after or BEGINNING
    if cursor == NOW:
        cursor = feed.latest_cursor()
    exchange = request.exchange
    if exchange is None or request.method != "GET" or not may_wait(installation(), exchange):
        exchange = None
    if is_stream:
        return _event_stream(admitted, exchange, cursor)
    return _long_poll(admitted, exchange, cursor, wait)


def _event_stream(admitted: Admitted, exchange: Exchange | None, cursor: str) -> Response:
    """Where it may not wait, it ends after its first items, and the client connects again."""
    items, place = admitted.feed.page(admitted.selection, cursor)
    if exchange is not None:
        admitted.stream(exchange, place)
    # The id alone makes a client resume from here, although no item has come.
    opening = b"id: %s\nretry: %d\n\n%s" % (cursor.encode(), RETRY_MS, as_events(items))
    return Response(iter([opening]), mimetype=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})


def _long_poll(admitted: Admitted, exchange: Exchange | None, cursor: str, wait: float) -> Response:
    items: list[Shown] = []
    is_patient = exchange is not None and wait >= PATIENT_SECONDS
    place = admitted.feed.recent_place(cursor) if is_patient else None
    if place is None:
        items, place = admitted.feed.page(admitted.selection, cursor)
    left = request.started + wait - time.perf_counter()
    if exchange is not None and left > 0 and not items:
        admitted.wait(exchange, place, left)
        exchange.renew = partial(admitted.wait_again, seconds=wait) if is_patient else None
    return Response(as_page(items, cursor), mimetype=JSON)
