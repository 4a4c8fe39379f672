"""Runs the API, the periodic chores and the embedded worker in one process, until a signal."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from wsgiref.types import WSGIApplication

from aiohttp import web
from aiohttp.http import HttpProcessingError

from service.app import create_app
from service.application import feed_follower, ratings, rebuilding, warming
from service.application.backups import schedule
from service.application.feed import followers
from service.application.installation import Installation
from service.application.matches import live
from service.application.play_reviews import queueing
from service.application.practice import bots
from service.application.tournaments import timekeeping
from service.db.errors import DatabaseUnavailableError
from service.desktop.network import Network
from service.runtime.gateway import Gateway
from service.runtime.listener import Listener
from service.tasks.broker import Broker

MAX_CONNECTIONS = 4096
RESERVED_FILES = 96  # for the database, the log and the worker
MAX_HEADER_BYTES = 2**16  # a browser sends the cookies of every program on this host
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
GRACE_SECONDS = 5
POLL_SECONDS = 0.05
RETRY_SECONDS = 1
COMPLAINT_SECONDS = 60

CHORES = [
    (0.1, live.enforce_time_limits),
    (timekeeping.CHECK_SECONDS, timekeeping.watch),
    (bots.POLL_SECONDS, bots.play_due),
    (queueing.POLL_SECONDS, queueing.poll),
]

log = logging.getLogger(__name__)


def serve(
    installation: Installation,
    listener: Listener,
    on_ready: Callable[[], None],
    network: Network | None = None,
) -> None:
    """Call from the main thread. With a `network` it is the app, which a page can control."""
    rebuilding.catch_up(installation)
    app = create_app(installation)
    app.extensions.update(listener=listener, network=network)
    feed: followers.Feed = app.extensions["feed"]
    feed.start()
    most_connections = _make_room_for_connections()
    broker = Broker(installation)
    broker.start(with_worker=installation.settings.broker_url is None)
    for seconds, chore in CHORES:
        _in_background(_repeat, installation, seconds, partial(chore, installation))
    _in_background(_repeat, installation, ratings.REFRESH_SECONDS, installation.ratings.current)
    follower = feed_follower.FeedFollower(installation, feed.changed.set)
    _in_background(_repeat, installation, feed_follower.POLL_SECONDS, follower.poll)
    if installation.settings.automatic_backups:
        backups = schedule.BackupSchedule(installation, app.extensions["backups"])
        _in_background(_repeat, installation, schedule.CHECK_SECONDS, backups.poll)
    _in_background(_repeat, installation, 0, feed.attend)
    _in_background(_end_after_grace, installation)
    for name in STOP_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: installation.stopping.set())
    gc.freeze()  # or each full collection would stop all requests to walk the libraries
    gc.set_threshold(2000, 50)  # by default a busy day has a pause of 40 ms every few seconds
    for warm_up in (installation.ratings.current, partial(warming.warm_up, installation)):
        _in_background(_once, warm_up)
    on_ready()
    try:
        asyncio.run(_serve_http(installation, app, listener, most_connections))
    finally:
        installation.stopping.set()
        broker.stop()
    if broker.worker_failed:
        raise SystemExit(1)


def _make_room_for_connections() -> int:
    """Raises the limit on open files, and returns how many connections fit under it.

    Each may need a socket and a temporary file for its body.
    """
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    wanted = RESERVED_FILES + 2 * MAX_CONNECTIONS
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(8, (files - RESERVED_FILES) // 2)


async def _serve_http(
    installation: Installation, app: WSGIApplication, listener: Listener, most: int
) -> None:
    timeout = installation.settings.client_timeout_seconds
    server: web.Server = web.Server(
        Gateway(app, timeout, listener.is_crowded).handle,
        handler_cancellation=True,
        keepalive_timeout=timeout,  # it also bounds the time for a request's headers
        max_line_size=MAX_HEADER_BYTES,
        max_field_size=MAX_HEADER_BYTES,
        auto_decompress=False,
        access_log=None,
    )
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    listener.start(server, most)
    while not installation.stopping.is_set():
        await asyncio.sleep(POLL_SECONDS)
    listener.stop()
    installation.notifications.wake_all()
    server.pre_shutdown()
    await server.shutdown(GRACE_SECONDS / 4)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp's report of a malformed request quotes it, token and all."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


def _in_background(work: Callable[..., None], *args: object) -> None:
    threading.Thread(target=work, args=args, daemon=True).start()


def _once(chore: Callable[[], object]) -> None:
    try:
        chore()
    except Exception:
        log.exception("chore failed")


def _repeat(installation: Installation, seconds: float, chore: Callable[[], object]) -> None:
    pause, quiet_until = seconds, 0.0
    while not installation.stopping.wait(pause):
        try:
            chore()
            pause = seconds
        except Exception as error:
            pause = max(seconds, RETRY_SECONDS)
            if time.monotonic() >= quiet_until:  # an outage must not flood the log
                is_outage = isinstance(error, DatabaseUnavailableError)
                fields = {"cause": str(error)}
                log.error("chore failed", exc_info=not is_outage, extra={"fields": fields})
                quiet_until = time.monotonic() + COMPLAINT_SECONDS


def _end_after_grace(installation: Installation) -> None:
    """A stalled database must not hold up the stop. All that was acknowledged is on disk."""
    installation.stopping.wait()
    time.sleep(GRACE_SECONDS)
    os._exit(0)
