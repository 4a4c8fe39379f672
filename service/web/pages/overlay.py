"""The page that a stream lays over its picture."""

from flask import Blueprint

from service.api.blueprint import allow
from service.api.context import request
from service.auth.principals import EVERYONE, PUBLIC
from service.web.rendering import render

blueprint = Blueprint("overlay", __name__)


@blueprint.get("/overlay")
@allow(*EVERYONE)
def show() -> str:
    """Its script uses the token in its address. A sign-in could put hidden results on the air."""
    request.caller = PUBLIC
    return render("overlay.html")
