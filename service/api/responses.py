"""What every response gets: safe headers, compression, a count and a line in the log."""

import logging
import time

from flask import Flask, Response
from flask_compress import Compress

from service.api.context import request
from service.runtime.metrics import Metrics

NO_FRAMING = "frame-ancestors 'none'"
# A route that sets one of these itself has its way.
DEFAULT_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; "
        "img-src 'self' blob: data:; "  # WeChat saves a drawn picture only from `data:`
        f"connect-src 'self'; form-action 'self'; base-uri 'none'; {NO_FRAMING}"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# A shorter answer fits into one packet as it is, and most long polls' answers are shorter.
MIN_COMPRESSED_BYTES = 1000

log = logging.getLogger(__name__)


def finish_responses(app: Flask, metrics: Metrics) -> None:
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_ALGORITHM="gzip",  # over plain HTTP, browsers accept nothing better
        COMPRESS_LEVEL=3,  # the default takes far longer over large standings, and saves little
        COMPRESS_STREAMS=False,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
    )
    compressor = Compress(app)

    @app.after_request
    def record(response: Response) -> Response:
        # The route's pattern stands for the address, in which someone may have put a token.
        route = request.url_rule.rule if request.url_rule else None
        seconds = time.perf_counter() - request.started
        metrics.count_request(request.method, route, response.status_code, seconds)
        fields = {
            "request_id": request.id,
            "method": request.method,
            "route": route,
            "status": response.status_code,
            "ms": round(seconds * 1000, 1),
            "author": request.caller.author,
        }
        log.info("request", extra={"fields": fields})
        return response

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in DEFAULT_HEADERS.items():
            response.headers.setdefault(name, value)
        response.headers["X-Request-Id"] = request.id
        return response

    @app.after_request
    def compress(response: Response) -> Response:
        """Only a POST is answered with a token, which a compressed length could give away."""
        if request.method == "GET" and (response.content_length or 0) >= MIN_COMPRESSED_BYTES:
            return compressor.after_request(response)
        return response
