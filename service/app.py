"""Puts the Flask application together."""

import importlib
import mimetypes
import pkgutil
from functools import cache

from flask import Flask, Response, jsonify
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import IntegerConverter

from service.api import routes
from service.api.blueprint import Blueprint, allow, refuse_unknown_parameters
from service.api.bodies import MAX_BODY_BYTES, MsgspecProvider
from service.api.context import Request
from service.api.cors import allow_other_origins
from service.api.guard import Guard
from service.api.openapi import Api
from service.api.responses import NO_FRAMING, finish_responses
from service.application.backups.folder import BackupFolder
from service.application.feed.followers import Feed
from service.application.installation import Installation
from service.application.sharing.packer import Packer
from service.auth.principals import EVERYONE
from service.runtime.metrics import Metrics
from service.web import acting, offline
from service.web.site import add_pages

STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class ShortIntegerConverter(IntegerConverter):
    regex = r"[0-9]{1,9}"  # fits every database's integer


def blueprints() -> list[Blueprint]:
    names = sorted(module.name for module in pkgutil.iter_modules(routes.__path__))
    modules = [importlib.import_module(f"{routes.__name__}.{name}") for name in names]
    return [module.blueprint for module in (*modules, offline) if hasattr(module, "blueprint")]


def create_app(installation: Installation) -> Flask:
    # Windows takes these from its registry, where a wrong one makes browsers refuse the file.
    for suffix, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app = Flask(__name__, static_folder=None)
    app.extensions["installation"] = installation
    app.extensions["metrics"] = metrics = Metrics(installation)
    app.extensions["backups"] = BackupFolder(installation)
    app.extensions["feed"] = Feed(installation)
    app.extensions["packer"] = Packer(installation)
    app.request_class = Request
    # Any client may say that it came by HTTPS, which only makes its own cookies stricter.
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=0, x_proto=1)  # type: ignore[method-assign]
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, PROVIDE_AUTOMATIC_OPTIONS=False)
    app.json = MsgspecProvider(app)
    app.before_request(Guard(installation, acting.caller_for).admit)
    app.before_request(refuse_unknown_parameters)
    allow_other_origins(app)
    finish_responses(app, metrics)
    _serve_docs(app, add_routes(app))
    add_pages(app, installation)
    return app


def add_routes(app: Flask) -> Api:
    app.url_map.converters["int"] = ShortIntegerConverter
    api = Api(app)
    api.register_converter(ShortIntegerConverter, lambda _: {"type": "integer", "minimum": 0})
    for blueprint in blueprints():
        api.register_blueprint(blueprint)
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
