"""What a route knows about the request in hand."""

import secrets
import time
from collections.abc import Callable
from typing import Any, cast

import flask

from events.text import Language
from service.application.context import CommandContext
from service.application.installation import Installation
from service.auth.principals import PUBLIC, Caller
from service.runtime.exchange import EXCHANGE, Exchange

LANGUAGE_COOKIE = "caishen-lang"


class Request(flask.Request):
    """`caller` is the authenticated caller once the guard has run, or else the anonymous one.

    `count` counts one request against that caller's limit, and raises once it is passed.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.id = secrets.token_hex(8)
        self.exchange: Exchange | None = self.environ.get(EXCHANGE)
        self.started = self.exchange.started if self.exchange else time.perf_counter()
        self.caller = PUBLIC
        self.count: Callable[[], None] = lambda: None


request = cast(Request, flask.request)


def installation() -> Installation:
    current: Installation = flask.current_app.extensions["installation"]
    return current


def caller() -> Caller:
    return request.caller


def request_for(stream: str, key: str | None = None) -> CommandContext:
    """`key` is the request's Idempotency-Key."""
    return CommandContext(installation(), caller(), stream, language(), key)


def language() -> Language:
    """`?lang=`, then the pages' switch, then Accept-Language, then English."""
    accepted = [tag for tag, quality in request.accept_languages if quality]
    for tag in (request.args.get("lang", ""), request.cookies.get(LANGUAGE_COOKIE, ""), *accepted):
        match tag[:2].lower():
            case "zh":
                return "zh"
            case "en":
                return "en"
    return "en"
