"""Holds a request, but no thread, until work in the background is done."""

import time
from concurrent.futures import Future, wait

from events.text import Text
from service.api.context import request
from service.errors import UnavailableError
from service.runtime.exchange import NothingNew

MAX_WAIT_SECONDS = 240  # Chromium gives up on a silent server after 300
_NOT_READY = Text(
    "The file is still being made. Try again in a minute.", "文件还在生成，请过一分钟再试。"
)


def until_done(job: Future[None]) -> None:
    """The gateway does the waiting and then repeats the request, so its token is checked again."""
    exchange = request.exchange
    if exchange is None:
        wait([job])
    elif exchange.may_wait and time.perf_counter() < exchange.started + MAX_WAIT_SECONDS:
        job.add_done_callback(lambda _: exchange.wake())
        raise NothingNew(MAX_WAIT_SECONDS)
    else:
        raise UnavailableError("not_ready", _NOT_READY, retry_after=60)
