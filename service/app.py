"""Puts the Flask application together."""

import importlib
import mimetypes
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any

from flask import Flask, Response, jsonify
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.routing import IntegerConverter

from service.api import routes
from service.api.blueprint import Blueprint, allow
from service.api.bodies import MAX_BODY_BYTES, MsgspecProvider
from service.api.compression import compress_reads
from service.api.context import current_request
from service.api.envelope import NO_FRAMING, ROUTE, Envelope
from service.api.guard import Guard
from service.api.openapi import Api
from service.application.installation import Installation
from service.auth.principals import EVERYONE
from service.runtime.logs import RequestLog
from service.runtime.metrics import Metrics
from service.web import assets
from service.web.site import add_pages

STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class SyncFlask(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """Nothing here is a coroutine, which Flask would check several times a request."""
        return func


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
    app = SyncFlask(__name__, static_folder=None)
    app.extensions["installation"] = installation
    app.extensions["metrics"] = metrics = Metrics(installation)
    app.extensions["request_log"] = request_log = RequestLog()
    app.wsgi_app = Envelope(app.wsgi_app, metrics, request_log)  # type: ignore[method-assign]
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, PROVIDE_AUTOMATIC_OPTIONS=False)
    app.json = MsgspecProvider(app)
    _guard(app, Guard(app, installation))
    compress_reads(app)
    _serve_docs(app, add_routes(app))
    add_pages(app, installation)
    return app


def _guard(app: Flask, guard: Guard) -> None:
    @app.before_request
    def admit() -> None:
        """Static files are everybody's. Reading the cookie would tie a cached copy to it."""
        request = current_request()
        if request.url_rule is not None and request.url_rule.rule == assets.RULE:
            request.environ[ROUTE] = assets.RULE
        else:
            guard.admit()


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
    swagger = get_swaggerui_blueprint("/docs", "/openapi.json", config)

    @swagger.after_request  # type: ignore[untyped-decorator]
    def allow_its_inline_script(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = NO_FRAMING
        return response

    app.register_blueprint(swagger)
    allow(*EVERYONE)(app.view_functions["swagger_ui.show"])
