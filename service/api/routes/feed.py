"""The feed, by long poll and as server-sent events."""

import time
from collections.abc import Sequence

from flask import Response, current_app
from marshmallow import Schema, fields

from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, request
from service.api.fields import Typed, whole
from service.api.long_polling import LongPollSchema
from service.application.feed.followers import Encoder, Feed, Follower
from service.application.feed.items import FeedItem
from service.application.feed.reading import MAX_ITEMS, Selection, Shown, select_for
from service.application.feed.storage import BEGINNING, Place
from service.auth.principals import EVERYONE
from service.runtime.exchange import Channel

blueprint = Blueprint("feed", "What happens in a tournament or the whole club, in order.")

JSON, EVENT_STREAM = "application/json", "text/event-stream"
NOW = "now"
HEARTBEAT_SECONDS = 15
HEARTBEAT = b":\n\n"
RETRY = b"retry: 1000\n\n"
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
    is_stream = request.accept_mimetypes.best_match((JSON, EVENT_STREAM)) == EVENT_STREAM
    cursor = (is_stream and request.headers.get("Last-Event-ID")) or after or BEGINNING
    if cursor == NOW:
        cursor = feed.latest_cursor()
    wait -= time.perf_counter() - request.started
    may_wait = _may_wait() and (is_stream or wait > 0)
    items: list[Shown] = []
    place = feed.recent_place(cursor) if may_wait and wait >= PATIENT_SECONDS else None
    if place is None:
        items, place = feed.page(selection, cursor)
    if is_stream:
        if may_wait:
            _hold(feed, selection, place, _as_events, HEARTBEAT_SECONDS, HEARTBEAT)
        # The id alone makes a client resume from here, although no item has come.
        opening = iter([b"id: %s\n%s%s" % (cursor.encode(), RETRY, _as_events(items))])
        return Response(opening, mimetype=EVENT_STREAM, headers={"X-Accel-Buffering": "no"})
    if may_wait and not items:
        _hold(feed, selection, place, _as_page, wait, None)
    return Response(_as_page(items, cursor), mimetype=JSON)


def _may_wait() -> bool:
    exchange = request.exchange
    has_room = exchange is not None and exchange.may_wait
    return has_room and request.method == "GET" and not installation().stopping.is_set()


def _hold(
    feed: Feed,
    selection: Selection,
    place: Place,
    encode: Encoder,
    seconds: float,
    heartbeat: bytes | None,
) -> None:
    """Hands the request to the gateway, which sends whatever the feed puts into its channel."""
    exchange, stopping = request.exchange, installation().stopping
    assert exchange is not None
    exchange.channel = channel = Channel(exchange.wake, seconds, heartbeat)

    def close_on_stop() -> None:
        if stopping.is_set():
            channel.close()

    follower = Follower(caller().author, selection, place, encode, channel)
    exchange.while_waiting.enter_context(feed.following(follower))
    listening = installation().notifications.listening("feed", close_on_stop)
    exchange.while_waiting.enter_context(listening)


def _as_page(items: Sequence[Shown], cursor: str = "") -> bytes:
    last = items[-1].cursor if items else cursor
    return b'{"items":[%s],"cursor":"%s"}' % (b",".join(i.body for i in items), last.encode())


def _as_events(items: Sequence[Shown]) -> bytes:
    return b"".join(b"id: %s\ndata: %s\n\n" % (item.cursor.encode(), item.body) for item in items)
