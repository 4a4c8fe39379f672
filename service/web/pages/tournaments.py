"""A tournament's console, its projector and its players' pages."""

from typing import Any, get_args

from flask import Blueprint, redirect
from werkzeug import Response

from events.tournament import Criterion, Setup
from replays.match.state import DEFAULT_HANDS
from replays.messages.options import rule_form
from replays.tournament.tie_breaks import NAMES
from service.api.blueprint import allow
from service.api.context import caller, language, request_for
from service.api.tournament_schemas import AT
from service.application.tournaments.authorised import entry_of, visit
from service.auth import policy
from service.auth.principals import EVERYONE
from service.web.rendering import render

blueprint = Blueprint("tournaments", __name__)


@blueprint.get("/tournaments/new")
@allow("director")
def new() -> str:
    data = {**vocabulary(), "defaults": Setup("", hands=DEFAULT_HANDS)}
    return render("tournaments/new.html", data)


@blueprint.get(AT)
@allow(*EVERYONE)
def console(tournament_id: str) -> str | Response:
    """Referees get fewer controls than the director, and everyone else none."""
    tournament = visit(request_for(tournament_id)).tournament
    if tournament.is_night:
        return redirect(f"/nights/{tournament.id}")
    data = {
        **vocabulary(),
        "id": tournament.id,
        "official": policy.runs_tournament(caller(), tournament),
    }
    return render("tournaments/console.html", data, name=tournament.setup.name)


@blueprint.get(f"{AT}/projector")
@allow(*EVERYONE)
def projector(tournament_id: str) -> str:
    tournament = visit(request_for(tournament_id)).tournament
    return render("tournaments/projector.html", {"id": tournament.id}, name=tournament.setup.name)


@blueprint.get(f"{AT}/players/<player_id>")
@allow(*EVERYONE)
def player(tournament_id: str, player_id: str) -> str:
    tournament = visit(request_for(tournament_id)).tournament
    entry_of(tournament, player_id)
    return render(
        "tournaments/player.html",
        {"id": tournament.id, "player": player_id},
        name=tournament.labels[player_id],
        tournament=tournament.setup.name,
        reads_member=policy.reads_member(caller(), player_id),
    )


def vocabulary() -> dict[str, Any]:
    return {
        **rule_form(language()),
        "criteria": get_args(Criterion),
        "deciders": {key: words.say(language()) for key, words in NAMES.items()},
    }
