"""Runs the API, the periodic chores and the embedded worker in one process, until a signal."""

import errno
import gc
import logging
import os
import socket
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import MTServer

from events.text import ExplainedError, Text
from service.app import blueprints, create_app
from service.application import feed_follower, rebuilding
from service.application.installation import Installation
from service.runtime import affinity, logs
from service.tasks.broker import Broker

# A request that waits for news holds a thread. Threads are made only as they are needed.
THREADS = 512
CONNECTIONS = 4096
GRACE_SECONDS = 5
RETRY_SECONDS = 1
COMPLAINT_SECONDS = 60

log = logging.getLogger(__name__)


class _Server(MTServer):
    """granian with its worker in this process. Its usual child process would outlive a kill."""

    stopping: threading.Event

    def _check_gil(self) -> None:
        """granian keeps this mode for free-threaded Python, as several workers need that."""

    def signal_handler_interrupt(self, *args: Any, **kwargs: Any) -> None:
        self.stopping.set()

    signal_handler_reload = signal_handler_interrupt  # SIGHUP: the terminal was closed

    def _serve_loop(self, *args: Any, **kwargs: Any) -> None:
        # granian's own loop waits without a timeout, in which Windows would see no Ctrl-C.
        while not self.stopping.wait(0.5) and not self.interrupt_children:
            pass


def free_port(host: str, port: int) -> tuple[str, int]:
    """The address to listen on. granian shares a port with another granian without a word."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server(address, family=family) as probe:
            return probe.getsockname()[:2]  # type: ignore[no-any-return]
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            text = Text(
                f"Port {port} is already in use. Stop the other program, or choose with --port.",
                f"端口 {port} 已被占用。请关闭占用它的程序，或用 --port 换一个端口。",
            )
        else:
            text = Text(
                f"Cannot listen on {host}, port {port}: {error}",
                f"无法监听 {host} 的 {port} 端口：{error}",
            )
        raise ExplainedError(text) from error


def serve(installation: Installation, host: str, port: int, on_ready: Callable[[], None]) -> None:
    """Call from the main thread with an address from `free_port`."""
    rebuilding.catch_up(installation)
    app = create_app(installation)
    app.config["LISTENING"] = (host, port)
    server = _Server(
        "caishen",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        blocking_threads=THREADS,
        backlog=CONNECTIONS,
        log_level=LogLevels.error,
        log_dictconfig={"handlers": {}, "loggers": {}},
    )
    server.stopping = installation.stopping
    broker = Broker(installation)
    broker.start(with_worker=installation.settings.broker_url is None)
    for blueprint in blueprints():
        for seconds, chore in blueprint.chores:
            _in_background(_repeat, installation, seconds, partial(chore, installation))
    follower = feed_follower.FeedFollower(installation)
    _in_background(_repeat, installation, feed_follower.POLL_SECONDS, follower.poll)
    request_log = app.extensions["request_log"]
    _in_background(_repeat, installation, logs.GATHER_SECONDS, request_log.flush)
    _in_background(_announce, installation, host, port, on_ready)
    _in_background(_end_after_grace, installation, request_log)
    gc.freeze()  # or each full collection would stop all requests to walk the libraries
    on_one_core = affinity.OnOneCore(app)
    _in_background(_repeat, installation, affinity.MOVE_SECONDS, on_one_core.move)
    try:
        server.serve(target_loader=lambda: on_one_core, wrap_loader=False)
    finally:
        installation.stopping.set()
        request_log.flush()
        broker.stop()
    if broker.worker_failed:
        raise SystemExit(1)


def _in_background(work: Callable[..., None], *args: object) -> None:
    threading.Thread(target=work, args=args, daemon=True).start()


def _repeat(installation: Installation, seconds: float, chore: Callable[[], object]) -> None:
    pause, quiet_until = seconds, 0.0
    while not installation.stopping.wait(pause):
        try:
            chore()
            pause = seconds
        except Exception:
            pause = max(seconds, RETRY_SECONDS)
            if time.monotonic() >= quiet_until:  # an outage must not flood the log
                log.exception("chore failed")
                quiet_until = time.monotonic() + COMPLAINT_SECONDS


def _announce(
    installation: Installation, host: str, port: int, on_ready: Callable[[], None]
) -> None:
    """granian has no hook for the moment at which it listens, so this knocks until it does."""
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    while not installation.stopping.wait(0.01):
        try:
            socket.create_connection((own, port), timeout=1).close()
        except OSError:
            continue
        on_ready()
        return


def _end_after_grace(installation: Installation, request_log: logs.RequestLog) -> None:
    """A stalled client must not hold up the stop. All that was acknowledged is on disk."""
    installation.stopping.wait()
    installation.notifications.wake_all()
    threading.Event().wait(GRACE_SECONDS)
    request_log.flush()
    os._exit(0)
