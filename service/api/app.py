"""Puts the Flask application together."""

import importlib
import logging
import mimetypes
import pkgutil
import secrets
import time
from functools import cache

from flask import Flask, Response, g, jsonify, request
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.routing import IntegerConverter

from service.access.callers import EVERYONE
from service.api import routes
from service.api.blueprint import Blueprint, allow
from service.api.bodies import MAX_BODY_BYTES, MsgspecProvider, WholeRequest
from service.api.context import metrics
from service.api.guard import Guard
from service.api.openapi import Api
from service.installation import Installation
from service.metrics import Metrics
from service.web.site import add_pages

STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

log = logging.getLogger(__name__)


class ShortIntegerConverter(IntegerConverter):
    regex = r"[0-9]{1,9}"  # fits every database's integer


def blueprints() -> list[Blueprint]:
    names = sorted(module.name for module in pkgutil.iter_modules(routes.__path__))
    modules = [importlib.import_module(f"{routes.__name__}.{name}") for name in names]
    return [module.blueprint for module in modules if hasattr(module, "blueprint")]


def create_app(installation: Installation) -> Flask:
    # Windows takes these from its registry, where a wrong one makes browsers refuse the file.
    for suffix, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(__name__, static_folder=None)
    app.extensions["installation"] = installation
    app.extensions["metrics"] = Metrics(installation)
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, PROVIDE_AUTOMATIC_OPTIONS=False)
    app.request_class = WholeRequest
    app.json = MsgspecProvider(app)
    app.before_request(_begin_request)
    app.before_request(Guard(installation.settings.requests_a_minute).admit)
    app.after_request(_end_request)
    _serve_docs(app, add_routes(app))
    add_pages(app, installation)
    return app


def add_routes(app: Flask) -> Api:
    app.url_map.converters["int"] = ShortIntegerConverter
    api = Api(app)
    api.register_converter(ShortIntegerConverter, lambda _: {"type": "integer", "minimum": 0})
    for blueprint in blueprints():
        api.register_blueprint(blueprint.routes)
    return api


def _serve_docs(app: Flask, api: Api) -> None:
    document = cache(api.document)

    @app.get("/openapi.json")
    @allow(*EVERYONE)
    def openapi() -> Response:
        return jsonify(document())

    # Left to itself, Swagger UI sends the document's address to an outside validator.
    config = {"app_name": "Caishen API", "validatorUrl": None, "layout": "BaseLayout"}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config))
    allow(*EVERYONE)(app.view_functions["swagger_ui.show"])


def _begin_request() -> None:
    g.request_id = secrets.token_hex(8)
    g.started = time.perf_counter()
    if request.content_length is not None:
        # granian ends a cut-off body as if it were whole. This has werkzeug count the bytes.
        request.environ.pop("wsgi.input_terminated", None)


def _end_request(response: Response) -> Response:
    response.headers["X-Request-Id"] = g.request_id
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    # The route's pattern stands for the address, in which someone may have put a token.
    route = request.url_rule.rule if request.url_rule else None
    seconds = time.perf_counter() - g.started
    metrics().count_request(request.method, route, response.status_code, seconds)
    fields = {
        "request_id": g.request_id,
        "method": request.method,
        "route": route,
        "status": response.status_code,
        "ms": round(seconds * 1000, 1),
        "author": g.caller.author if "caller" in g else None,
    }
    log.info("request", extra={"fields": fields})
    return response
