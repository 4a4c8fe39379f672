"""What a route knows about the request in hand."""

from flask import current_app, g, request

from events.text import Language
from service.access.callers import Caller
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


def language() -> Language:
    """`?lang=`, then the pages' switch, then Accept-Language, then English."""
    asked = (request.args.get("lang", ""), request.cookies.get(LANGUAGE_COOKIE, ""))
    for tag in (*asked, *(tag for tag, quality in request.accept_languages if quality)):
        match tag[:2].lower():
            case "zh":
                return "zh"
            case "en":
                return "en"
    return "en"
