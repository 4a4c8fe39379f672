"""The first page: the director's tournaments and games, or whatever is published."""

from flask import Blueprint

from replays.messages.options import rule_form
from service.api.blueprint import allow
from service.api.context import caller, installation, language
from service.application.nights import overview
from service.application.tournaments import setup
from service.auth.principals import EVERYONE
from service.db.paging import MAX_LIMIT, Paging
from service.errors import UnauthenticatedError
from service.web.rendering import render

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
@allow(*EVERYONE)
def show() -> str:
    try:
        tournaments = setup.listed(installation(), caller(), Paging(MAX_LIMIT)).items
    except UnauthenticatedError:  # nothing is published
        tournaments = []
    has_nights = caller().role == "director" and bool(
        overview.listed(installation(), caller(), Paging(1)).items
    )
    return render(
        "home.html", rule_form(language()), tournaments=tournaments, has_nights=has_nights
    )
