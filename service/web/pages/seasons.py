"""The list of seasons, a season's page and its projector."""

from typing import Any, get_args

from flask import Blueprint

from events.season import Criterion
from replays.season.tie_breaks import NAMES
from service.api.blueprint import allow
from service.api.context import caller, installation, language, request_for
from service.api.routes.seasons import AT
from service.application.seasons import terms
from service.application.seasons.authorised import visit
from service.application.seasons.exports import KINDS
from service.auth import policy
from service.auth.principals import EVERYONE
from service.web.rendering import render

blueprint = Blueprint("seasons", __name__)


@blueprint.get("/seasons")
@allow(*EVERYONE)
def index() -> str:
    listed = terms.listed(installation(), caller())
    return render("seasons/list.html", {**_vocabulary(), "seasons": listed})


@blueprint.get(AT)
@allow(*EVERYONE)
def show(season_id: str) -> str:
    name = visit(request_for(season_id)).season.terms.name
    data = {**_about(season_id), "official": policy.runs_club(caller())}
    return render("seasons/season.html", data, name=name)


@blueprint.get(f"{AT}/projector")
@allow(*EVERYONE)
def projector(season_id: str) -> str:
    name = visit(request_for(season_id)).season.terms.name
    return render("seasons/projector.html", _about(season_id), name=name)


def _about(season_id: str) -> dict[str, Any]:
    return {**_vocabulary(), "id": season_id, "follows_club": policy.follows_club(caller())}


def _vocabulary() -> dict[str, Any]:
    return {
        "criteria": get_args(Criterion),
        "deciders": {key: words.say(language()) for key, words in NAMES.items()},
        "kinds": {key: words.say(language()) for key, words in KINDS.items()},
    }
