"""Lets a long poll that only moves its `after` on wait again without a call of the application.

Hundreds of followers ask again at the same moment, and Flask takes a millisecond for each.
"""

import random
import re
import time
from collections.abc import Mapping
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

from aiohttp import hdrs, web
from cachetools import TLRUCache

from service.runtime.exchange import Exchange, Renew

MAX_KEPT = 8192
# At random within these, so that followers do not all come back to the application at once.
KEPT_SECONDS = (30, 120)

_AFTER = re.compile(r"(?<=[?&])after=([^&]*)")


class _Kept(NamedTuple):
    renew: Renew
    headers: Mapping[str, str]


class Renewals:
    """Use it from the event loop alone."""

    def __init__(self) -> None:
        self._kept: TLRUCache[bytes, _Kept] = TLRUCache(
            MAX_KEPT, lambda _key, _kept, now: now + random.uniform(*KEPT_SECONDS), time.monotonic
        )

    def keep(self, request: web.BaseRequest, response: web.StreamResponse, renew: Renew) -> None:
        self._kept[_key(request)] = _Kept(renew, response.headers.copy())

    def answer(
        self, request: web.BaseRequest, exchange: Exchange
    ) -> tuple[Mapping[str, str], bytes] | None:
        """The headers, and the body if nothing comes, or None if the application must be asked."""
        is_plain = request.method == hdrs.METH_GET and not request.body_exists
        after = _AFTER.search(request.raw_path) if is_plain else None
        kept = self._kept.get(_key(request)) if after else None
        if after is None or kept is None or (body := kept.renew(exchange, after[1])) is None:
            return None
        return kept.headers, body


def _key(request: web.BaseRequest) -> bytes:
    """Everything but `after`, and with it whatever says who is asking."""
    address = f"{request.remote} {_AFTER.sub('', request.raw_path, 1)}"
    lines = chain([address.encode(errors="surrogateescape")], *request.raw_headers)
    return blake2b(b"\n".join(lines)).digest()  # no header holds a line feed
