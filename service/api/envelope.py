"""What every request gets, whatever its route: an id, safe headers, a count and a log line."""

import time
from collections.abc import Iterable
from random import getrandbits
from typing import Any, Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.runtime.logs import RequestLog
from service.runtime.metrics import Metrics

NO_FRAMING: Final = "frame-ancestors 'none'"
# A route that sets one of these itself has its way.
DEFAULT_HEADERS: Final = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        f"connect-src 'self'; form-action 'self'; base-uri 'none'; {NO_FRAMING}"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# Keys of the WSGI environment. The guard fills in the last two.
REQUEST_ID: Final = "caishen.request_id"
ROUTE: Final = "caishen.route"
CALLER: Final = "caishen.caller"


class Envelope:
    """WSGI middleware, because Flask's own hooks and headers take several times as long."""

    def __init__(self, app: WSGIApplication, metrics: Metrics, log: RequestLog) -> None:
        self._app = app
        self._metrics = metrics
        self._log = log

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        environ[REQUEST_ID] = request_id = f"{getrandbits(64):016x}"
        if environ.get("CONTENT_LENGTH") and "HTTP_TRANSFER_ENCODING" not in environ:
            # granian ends a cut-off body as if it were whole. This has werkzeug count the bytes.
            environ.pop("wsgi.input_terminated", None)

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            self._record(environ, int(status[:3]), time.perf_counter() - started)
            own = dict(headers)
            headers += [pair for pair in DEFAULT_HEADERS.items() if pair[0] not in own]
            headers.append(("X-Request-Id", request_id))
            return start_response(status, headers, exc_info)

        return self._app(environ, start)

    def _record(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        # The route's pattern stands for the address, in which someone may have put a token.
        method, route = environ["REQUEST_METHOD"], environ.get(ROUTE)
        self._metrics.count_request(method, route, status, seconds)
        self._log.add(
            {
                "request_id": environ[REQUEST_ID],
                "method": method,
                "route": route,
                "status": status,
                "ms": round(seconds * 1000, 1),
                "author": environ[CALLER].author if CALLER in environ else None,
            }
        )
