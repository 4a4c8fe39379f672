"""Adds the pages to the application, with their headers and their errors."""

import importlib
import pkgutil
from pathlib import Path

from flask import Blueprint, Flask, Response, g, request
from werkzeug.exceptions import HTTPException

from service.api import problems
from service.api.context import LANGUAGE_COOKIE, language
from service.application.installation import Installation
from service.web import assets, keyring, pages
from service.web.rendering import render

YEAR_SECONDS = 365 * 86_400


def add_pages(app: Flask, installation: Installation) -> None:
    keyring.configure(app, installation)
    site = Blueprint("pages", __name__, template_folder=Path(__file__).with_name("templates"))
    for name in sorted(module.name for module in pkgutil.iter_modules(pages.__path__)):
        module = importlib.import_module(f"{pages.__name__}.{name}")
        if hasattr(module, "blueprint"):
            site.register_blueprint(module.blueprint)
    site.add_url_rule(assets.RULE, view_func=assets.asset)
    site.after_request(_remember_language)
    app.register_blueprint(site)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.register_error_handler(Exception, _answer_error)
    app.register_error_handler(HTTPException, _answer_error)  # in place of flask-smorest's


def _remember_language(response: Response) -> Response:
    if "lang" in request.args:
        response.set_cookie(LANGUAGE_COOKIE, language(), YEAR_SECONDS, samesite="Lax")
    return response


def _answer_error(error: Exception) -> Response:
    response = problems.answer(error)
    accepted = set(request.accept_mimetypes.values())
    is_page = "pages" in request.blueprints and "application/json" not in accepted
    if is_page or "text/html" in accepted:
        if response.status_code >= 500:
            g.setdefault("held", {})  # looking them up takes the database, which may have failed
        template = "sign_in.html" if response.status_code == 401 else "error.html"
        response.set_data(render(template, problem=response.get_json()))
        response.content_type = "text/html; charset=utf-8"
    return response
