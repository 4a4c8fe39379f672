"""Runs a WSGI application behind aiohttp, so that only a request with work to do has a thread.

Bodies are received, long polls are held and responses are sent on the event loop. The application
asks for the first two by raising a `Suspension`, and is then called again with the same request.
Or it answers and leaves a `Channel`, through which the rest comes later.
"""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from werkzeug.test import run_wsgi_app

from service.runtime.admission import Admission
from service.runtime.exchange import EXCHANGE, BodyNeeded, Channel, Exchange, NothingNew, Suspension
from service.runtime.renewals import Renewals

# A body up to this size is received before its sender is known, and is kept in memory.
SMALL_BODY_BYTES = 2**16
LARGE_BODY_BYTES = 2**20
# Each kind of request queues for its own threads. A large body takes several times its size in
# memory, and one revocation resumes every long poll at once.
THREADS = {"read": 8, "write": 8, "long_poll": 2, "large_body": 2}

_Result = TypeVar("_Result")
_Outcome = Suspension | tuple[web.StreamResponse, bytes | None, Iterator[bytes]]


class _Waker:
    """Sets events from any thread. Those set together share one turn of the event loop."""

    def __init__(self) -> None:
        self._due: deque[asyncio.Event] = deque()
        self._is_scheduled = False

    def set(self, loop: asyncio.AbstractEventLoop, event: asyncio.Event) -> None:
        self._due.append(event)
        if not self._is_scheduled:
            self._is_scheduled = True
            loop.call_soon_threadsafe(self._set_due)

    def _set_due(self) -> None:
        self._is_scheduled = False
        while self._due:
            self._due.popleft().set()


class Gateway:
    """`timeout` is how many seconds a client may go without sending or taking any of a body."""

    def __init__(
        self, app: WSGIApplication, timeout: float, is_crowded: Callable[[], bool]
    ) -> None:
        self._app, self._timeout, self._is_crowded = app, timeout, is_crowded
        self._pools = {kind: ThreadPoolExecutor(count, kind) for kind, count in THREADS.items()}
        self._waker = _Waker()
        self._renewals = Renewals()
        self._admission = Admission()

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        loop, woken = asyncio.get_running_loop(), asyncio.Event()
        exchange = Exchange(partial(self._waker.set, loop, woken), not self._is_crowded())
        try:
            if (renewed := await self._wait_again(request, exchange, woken)) is not None:
                return renewed
            with SpooledTemporaryFile(SMALL_BODY_BYTES) as body:
                return await self._answer(request, exchange, woken, body)
        except (TimeoutError, ConnectionError, web.RequestPayloadError, HttpProcessingError):
            # A client takes a status for a refusal, but tries again after a lost connection.
            if request.transport is not None:
                request.transport.abort()
            return web.Response(status=408)

    async def _wait_again(
        self, request: web.BaseRequest, exchange: Exchange, woken: asyncio.Event
    ) -> web.StreamResponse | None:
        """Answers a renewed long poll. None leaves the request to the application."""
        with exchange.while_waiting:
            renewed, channel = self._renewals.answer(request, exchange), exchange.channel
            if renewed is None or channel is None:
                return None
            await _wait(woken, channel.seconds)
            if channel.piece is not None or not channel.is_closed:
                headers, empty = renewed
                return await self._send_whole(request, headers, channel.piece or empty)
        woken.clear()
        exchange.resume()
        return None

    async def _answer(
        self, request: web.BaseRequest, exchange: Exchange, woken: asyncio.Event, body: IO[bytes]
    ) -> web.StreamResponse:
        size = request.content_length if request.body_exists else 0
        if size is not None and size <= SMALL_BODY_BYTES:
            size = await self._receive(request, exchange, body, SMALL_BODY_BYTES)
        while True:
            with exchange.while_waiting:
                match await self._ask(request, exchange, body, size):
                    case BodyNeeded(limit):
                        size = await self._receive(request, exchange, body, limit)
                    case NothingNew(seconds):
                        await _wait(woken, exchange.started + seconds - time.perf_counter())
                    case (response, first, rest):
                        channel = exchange.channel
                        if channel is None or response.status != 200:
                            return await self._send(request, response, first, rest)
                        if channel.heartbeat is not None:
                            return await self._stream(request, response, first, channel, woken)
                        await _wait(woken, channel.seconds)
                        if channel.piece is not None:
                            return await self._send_whole(request, response.headers, channel.piece)
                        if not channel.is_closed:
                            return await self._send(request, response, first, rest)
            woken.clear()
            exchange.resume()

    async def _ask(
        self, request: web.BaseRequest, exchange: Exchange, body: IO[bytes], size: int | None
    ) -> _Outcome:
        environ = _environ(request, body, size) | {EXCHANGE: exchange}
        kind = _kind(request, size if exchange.has_body else 0)
        async with self._admission.turn(is_write=kind == "write"):
            outcome = await _in_thread(self._pools[kind], _call, self._app, environ)
        if exchange.renew and isinstance(outcome, tuple) and outcome[0].status == 200:
            self._renewals.keep(request, outcome[0], exchange.renew)
        return outcome

    async def _receive(
        self, request: web.BaseRequest, exchange: Exchange, body: IO[bytes], limit: int
    ) -> int:
        """Returns the size received. aiohttp raises if the body is cut off."""
        if request.transport and request.headers.get(hdrs.EXPECT, "").lower() == "100-continue":
            request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        size = 0
        while size <= limit and not request.content.at_eof():
            async with asyncio.timeout(self._timeout):
                piece = await request.content.readany()
            try:
                size += body.write(piece)
                body.flush()
            except OSError as error:
                exchange.body_error = error
                with suppress(OSError):  # closing tries the failed write again
                    body.close()
                break
        else:
            body.seek(0)
        exchange.has_body = True
        return size

    async def _send(
        self,
        request: web.BaseRequest,
        response: web.StreamResponse,
        piece: bytes | None,
        rest: Iterator[bytes],
    ) -> web.StreamResponse:
        is_crowded = self._is_crowded()
        if is_crowded:
            response.force_close()
        try:
            is_small = piece and response.content_length == len(piece) <= SMALL_BODY_BYTES
            if is_small and not is_crowded:  # one write, with its headers
                return web.Response(status=response.status, body=piece, headers=response.headers)
            await response.prepare(request)
            unsent = response.content_length or sys.maxsize
            while piece is not None:
                await self._write(response, piece)
                if (unsent := unsent - len(piece)) <= 0:
                    break
                piece = await _in_thread(self._pools["read"], next, rest, None)
            async with asyncio.timeout(self._timeout):
                await response.write_eof()
        finally:
            if hasattr(rest, "close"):
                rest.close()
        return response

    async def _send_whole(
        self, request: web.BaseRequest, headers: Mapping[str, str], body: bytes
    ) -> web.StreamResponse:
        response = web.StreamResponse(headers=headers)
        response.content_length = len(body)
        return await self._send(request, response, body, iter(()))

    async def _stream(
        self,
        request: web.BaseRequest,
        response: web.StreamResponse,
        first: bytes | None,
        channel: Channel,
        woken: asyncio.Event,
    ) -> web.StreamResponse:
        await response.prepare(request)
        await self._write(response, first or b"")
        while not channel.is_closed:
            await _wait(woken, channel.seconds)
            woken.clear()
            if (piece := channel.piece) is None:
                await self._write(response, channel.heartbeat or b"")
            else:
                await self._write(response, piece)
                channel.piece = None
        return response

    async def _write(self, response: web.StreamResponse, piece: bytes) -> None:
        for start in range(0, len(piece), SMALL_BODY_BYTES):
            async with asyncio.timeout(self._timeout):
                await response.write(piece[start : start + SMALL_BODY_BYTES])


async def _wait(woken: asyncio.Event, seconds: float) -> None:
    """A plain timer, since `asyncio.timeout` costs more and hundreds wait for each item."""
    timer = asyncio.get_running_loop().call_later(seconds, woken.set)
    try:
        await woken.wait()
    finally:
        timer.cancel()


def _kind(request: web.BaseRequest, size: int | None) -> str:
    if (size or 0) > LARGE_BODY_BYTES:
        return "large_body"
    if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD):
        return "write"
    return "long_poll" if "wait" in request.query else "read"


async def _in_thread(pool: ThreadPoolExecutor, work: Callable[..., _Result], *args: Any) -> _Result:
    """When the client leaves, the work still ends before the files that it uses are closed."""
    running = asyncio.get_running_loop().run_in_executor(pool, work, *args)
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        await asyncio.wait([running])
        raise


def _call(app: WSGIApplication, environ: WSGIEnvironment) -> _Outcome:
    try:
        body, status, headers = run_wsgi_app(app, environ)
    except Suspension as suspension:
        return suspension.with_traceback(None)
    response = web.StreamResponse(status=int(status[:3]), headers=[*headers, ("Server", "caishen")])
    pieces = iter(body)
    return response, next(pieces, None), pieces


def _environ(request: web.BaseRequest, body: IO[bytes], size: int | None) -> WSGIEnvironment:
    path, _, query = request.rel_url.raw_path_qs.partition("?")
    host, port, *_ = request.get_extra_info("sockname", ("", 0))
    environ: WSGIEnvironment = {}
    for raw_name, value in request.raw_headers:
        if b"_" not in raw_name:  # it could pass for the header that has a hyphen there
            name = f"HTTP_{raw_name.decode().upper().replace('-', '_')}"
            if name in environ:
                environ[name] += "; " if name == "HTTP_COOKIE" else ", "
            environ[name] = environ.get(name, "") + _native(value)
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    return environ | {
        "REQUEST_METHOD": request.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": _native(unquote_to_bytes(path.encode(errors="surrogateescape"))),
        "QUERY_STRING": _native(query.encode(errors="surrogateescape")),
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": "" if size is None else str(size),
        "REMOTE_ADDR": request.remote or "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": "HTTP/{}.{}".format(*request.version),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }


def _native(raw: bytes) -> str:
    """WSGI's form of bytes. Werkzeug needs UTF-8, which another program's cookie may not be."""
    return raw.decode(errors="replace").encode().decode("latin-1")
