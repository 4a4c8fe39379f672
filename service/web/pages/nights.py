"""The list of club nights, and one night's page."""

from flask import Blueprint

from service.api.blueprint import allow
from service.api.context import caller, request_for
from service.application.nights.authorised import visit_night
from service.auth import policy
from service.auth.principals import EVERYONE
from service.web.pages.tournaments import vocabulary
from service.web.rendering import render

blueprint = Blueprint("nights", __name__)


@blueprint.get("/nights")
@allow(*EVERYONE)
def index() -> str:
    return render("nights/list.html")


@blueprint.get("/nights/<tournament_id>")
@allow(*EVERYONE)
def show(tournament_id: str) -> str:
    night = visit_night(request_for(tournament_id)).tournament
    data = {**vocabulary(), "id": night.id, "official": policy.runs_tournament(caller(), night)}
    # A night is one round, so "the latest round" would only repeat its points.
    data["criteria"] = [each for each in data["criteria"] if each != "last_round"]
    return render("nights/night.html", data, name=night.setup.name)
