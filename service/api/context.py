"""What a route knows about the request in hand."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import flask
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from events.text import Language
from service.api.envelope import CALLER, REQUEST_ID
from service.application.context import CommandContext
from service.application.installation import Installation
from service.auth.principals import PUBLIC, Caller
from service.runtime.metrics import Metrics

LANGUAGE_COOKIE = "caishen-lang"


# Each use of one of Flask's proxies looks its object up again.
current_request: Callable[[], flask.Request] = flask.request._get_current_object  # type: ignore[attr-defined]
_current_app: Callable[[], flask.Flask] = flask.current_app._get_current_object  # type: ignore[attr-defined]


def installation() -> Installation:
    current: Installation = _current_app().extensions["installation"]
    return current


def metrics() -> Metrics:
    current: Metrics = _current_app().extensions["metrics"]
    return current


def caller() -> Caller:
    """The public, until the guard has found out better."""
    current: Caller = current_request().environ.get(CALLER, PUBLIC)
    return current


def request_for(stream: str, headers: dict[str, Any] | None = None) -> CommandContext:
    """`headers` are as `IdempotencySchema` loaded them."""
    return CommandContext(installation(), caller(), stream, language(), (headers or {}).get("key"))


def request_id() -> str:
    current: str = current_request().environ[REQUEST_ID]
    return current


def language() -> Language:
    """`?lang=`, then the pages' switch, then Accept-Language, then English."""
    request = current_request()
    header = request.environ.get
    asked = dict(request.args.items()).get("lang", "") if header("QUERY_STRING") else ""
    switched = request.cookies.get(LANGUAGE_COOKIE, "") if header("HTTP_COOKIE") else ""
    return _spoken(asked, switched, header("HTTP_ACCEPT_LANGUAGE", ""))


@lru_cache(maxsize=64)
def _spoken(asked: str, switched: str, header: str) -> Language:
    accepted = [tag for tag, quality in parse_accept_header(header, LanguageAccept) if quality]
    for tag in (asked, switched, *accepted):
        match tag[:2].lower():
            case "zh":
                return "zh"
            case "en":
                return "en"
    return "en"
