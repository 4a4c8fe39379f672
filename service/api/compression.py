"""Compresses what is read: answers, pages and static files."""

from flask import Flask, Response
from flask_compress import Compress

from service.api.context import current_request

# A shorter answer fits into one packet as it is, and most long polls' answers are shorter.
MIN_BYTES = 1000


def compress_reads(app: Flask) -> None:
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_ALGORITHM="gzip",  # over plain HTTP, browsers accept nothing better
        COMPRESS_STREAMS=False,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
    )
    compressor = Compress(app)

    @app.after_request
    def compress(response: Response) -> Response:
        """Only a POST is answered with a token, which a compressed length could give away."""
        is_read = current_request().method == "GET"
        if is_read and (response.content_length or 0) >= MIN_BYTES:
            return compressor.after_request(response)
        return response
