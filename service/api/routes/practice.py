"""A member's practice games."""

from typing import Annotated

from flask import url_for
from marshmallow import Schema
from msgspec import Meta

from events.members import STREAM
from events.play import Name
from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import field_for, schema_of
from service.api.match_schemas import IdempotencySchema
from service.application.practice import games
from service.auth.principals import OFFICIALS

blueprint = Blueprint("practice", "Games against bots, which count for no season or rating.")

PRACTICE = "/members/<member_id>/practice"


class NewPracticeSchema(Schema):
    hands = field_for(Annotated[int, Meta(ge=1, le=games.MAX_HANDS)], load_default=4)
    rules = field_for(Name, "A preset.", load_default="club")


@blueprint.post(PRACTICE)
@allow(*OFFICIALS, "player")
@blueprint.arguments(NewPracticeSchema, as_kwargs=True, example={"hands": 4})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(games.StartedPractice))
def start(
    key: str | None, member_id: str, hands: int, rules: str
) -> tuple[games.StartedPractice, dict[str, str]]:
    """Start a game against three experts

    The member plays it with their own link. They may start 20 in 24 hours.
    """
    started = games.start_for_member(request_for(STREAM, key), member_id, hands, rules)
    return started, {"Location": url_for("replay.show", match_id=started.id)}


@blueprint.get(PRACTICE)
@allow(*OFFICIALS, "player")
@blueprint.response(200, schema_of(games.PracticeGames))
def listing(member_id: str) -> games.PracticeGames:
    """List a member's latest practice games"""
    return games.of_member(request_for(STREAM), member_id)
