"""The score calculator, which needs no token."""

from flask import Blueprint, Response, jsonify

from service.api.blueprint import allow, parser
from service.api.routes.calculator import HandSchema, scored
from service.auth.principals import EVERYONE
from service.web.rendering import render

blueprint = Blueprint("calculator", __name__)


@blueprint.get("/calculator")
@allow(*EVERYONE)
def show() -> str:
    return render("calculator.html")


@blueprint.get("/calculator/score")
@allow(*EVERYONE)
def score() -> Response:
    return jsonify(scored(**parser.parse(HandSchema, location="query")))
