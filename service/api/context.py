"""What a route knows about the request in hand."""

from functools import lru_cache
from typing import Any

from flask import current_app, g, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from events.text import Language
from service.access.callers import Caller
from service.api.envelope import REQUEST_ID
from service.asking import Request
from service.installation import Installation
from service.metrics import Metrics

LANGUAGE_COOKIE = "caishen-lang"


def installation() -> Installation:
    current: Installation = current_app.extensions["installation"]
    return current


def metrics() -> Metrics:
    current: Metrics = current_app.extensions["metrics"]
    return current


def caller() -> Caller:
    current: Caller = g.caller
    return current


def request_for(stream: str, headers: dict[str, Any] | None = None) -> Request:
    """`headers` are as `IdempotencySchema` loaded them."""
    return Request(installation(), caller(), stream, language(), (headers or {}).get("key"))


def request_id() -> str:
    current: str = request.environ[REQUEST_ID]
    return current


def language() -> Language:
    """`?lang=`, then the pages' switch, then Accept-Language, then English."""
    header = request.environ.get
    asked = dict(request.args.items()).get("lang", "") if header("QUERY_STRING") else ""
    switched = request.cookies.get(LANGUAGE_COOKIE, "") if header("HTTP_COOKIE") else ""
    return _first_spoken(asked, switched) or _accepted(header("HTTP_ACCEPT_LANGUAGE", ""))


@lru_cache(maxsize=64)
def _accepted(header: str) -> Language:
    accepted = parse_accept_header(header, LanguageAccept)
    return _first_spoken(*(tag for tag, quality in accepted if quality)) or "en"


def _first_spoken(*tags: str) -> Language | None:
    for tag in tags:
        match tag[:2].lower():
            case "zh":
                return "zh"
            case "en":
                return "en"
    return None
