"""Puts API answers into a page, which saves its script a round trip for each."""

from flask import current_app
from markupsafe import Markup

from service.api import context
from service.api.blueprint import API_PREFIX

TAG = Markup('<script type="application/json" data-answer="{}">{}</script>')


def inlined_answer(address: str) -> Markup:
    """What `api.get(address)` would give this page, by the same route and past the same guard.

    A refusal is left out, for the script to meet when it asks.
    """
    path, _, query = address.partition("?")
    environ = context.request.environ | {
        "REQUEST_METHOD": "GET",
        "PATH_INFO": (API_PREFIX + path).encode().decode("latin-1"),  # as WSGI has it
        "QUERY_STRING": f"{query}&lang={context.language()}",
        "HTTP_ACCEPT": "application/json",
        "HTTP_ACCEPT_ENCODING": "identity",
        "HTTP_CAISHEN_AS": context.caller().author,
    }
    with current_app.request_context(environ):
        response = current_app.full_dispatch_request()
    if response.status_code != 200:
        return Markup()
    text = b"".join(response.iter_encoded()).decode().replace("<", "\\u003c")
    return TAG.format(API_PREFIX + address, Markup(text))
