"""Players, within a tournament and across tournaments."""

from marshmallow import Schema, fields

from events.play import MAX_NAME_LENGTH
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, language, request_for
from service.api.fields import Typed, at_most, schema_of
from service.api.tournament_schemas import AT
from service.application.tournaments import players
from service.auth.principals import EVERYONE, OFFICIALS

blueprint = Blueprint("players", "Players, within a tournament and across tournaments.")


class PlayerQuerySchema(Schema):
    name = fields.String(
        load_default="",
        validate=at_most(MAX_NAME_LENGTH),
        metadata={"description": "Any part of a name."},
    )


class KnownPlayersSchema(Schema):
    players = Typed(list[players.KnownPlayer], required=True)


@blueprint.get("/players")
@allow(*OFFICIALS)
@blueprint.arguments(PlayerQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, KnownPlayersSchema)
def find(name: str) -> dict[str, list[players.KnownPlayer]]:
    """Find up to 200 known players by name"""
    return {"players": players.known_players(installation(), caller(), name)}


@blueprint.get("/players/<player_id>")
@allow(*EVERYONE)
@blueprint.response(200, schema_of(players.PlayerRecord))
def record(player_id: str) -> players.PlayerRecord:
    """Get a player's record over the tournaments whose standings you may see"""
    return players.player_record(installation(), caller(), player_id, language())


@blueprint.get(f"{AT}/players/<player_id>")
@allow(*EVERYONE)
@blueprint.response(200, schema_of(players.PlayerPage))
def page(tournament_id: str, player_id: str) -> players.PlayerPage:
    """Get a player's next table, their schedule and their row of the standings"""
    return players.player_page(request_for(tournament_id), player_id)
