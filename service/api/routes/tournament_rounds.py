"""Seating, opening, timing, recording and closing a tournament's rounds."""

from typing import Annotated, Any, Literal

from marshmallow import Schema
from msgspec import Meta

from events.play import Name, Ordinal, Prose, Seat
from events.tournament import Cancelled, Four, Minutes, Seating, Table, Timed
from replays.tournament.seating import MAX_PLAYERS
from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import CommandSchema, Typed, field_for, schema_of
from service.api.match_schemas import IdempotencySchema
from service.api.tournament_schemas import AT, SAMPLE_IDS, ChangedSchema, Reason
from service.application.tournaments import links, overview, rounds, seating, substitutes
from service.application.tournaments.appending import Changed
from service.auth.principals import EVERYONE, OFFICIALS

blueprint = Blueprint("rounds", "Seating, opening, timing, recording and closing rounds.")

ROUND = f"{AT}/rounds/<int:number>"

DealtSchema = schema_of(rounds.Dealt)


class PlanSchema(Schema):
    seed = field_for(Name, "Drawn at random by default, and recorded.")


class SeatingSchema(CommandSchema):
    commands = {"wanted": Seating}

    tables = field_for(
        Annotated[tuple[Table, ...], Meta(min_length=1, max_length=MAX_PLAYERS // 3)], required=True
    )
    byes = field_for(Annotated[tuple[Name, ...], Meta(max_length=MAX_PLAYERS)])


class ReasonSchema(Schema):
    reason = field_for(Reason, required=True)


class ClockActionSchema(Schema):
    action = field_for(Literal["start", "pause", "extend"], required=True)
    minutes = field_for(Minutes)
    table = field_for(Ordinal, "For `extend`; every table by default.")


class ClosingSchema(Schema):
    decision = field_for(Prose, "Needed if a table is unfinished, flagged or disputed.")


class WantedCardsSchema(Schema):
    table = field_for(Ordinal, "Every table by default.")
    revoke = field_for(bool, "Revoke the earlier cards.", load_default=False)


class CardsSchema(Schema):
    cards = Typed(list[links.Card], required=True)


class SubstituteSchema(Schema):
    seat = field_for(Seat, required=True)
    player = field_for(Name, "The substitute, once entered.", required=True)
    hand = field_for(Ordinal, "Their first; the next by default.")
    credited = field_for(bool, "Whether the result is theirs. By default, from hand 1.")
    stays = field_for(bool, "Seat somebody who was just entered in later rounds too.")


class CasualSchema(Schema):
    players = field_for(Four, required=True)


@blueprint.post(f"{AT}/plan")
@allow("director")
@blueprint.arguments(PlanSchema, as_kwargs=True, example={"seed": "2027"})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def plan(key: str | None, tournament_id: str, seed: str | None = None) -> Changed:
    """Seat the unopened rounds: all of a fixed plan, or the next Swiss round or cut"""
    return seating.plan(request_for(tournament_id, key), seed)


@blueprint.get(ROUND)
@allow(*EVERYONE)
@blueprint.response(200, schema_of(overview.RoundView))
def show(tournament_id: str, number: int) -> overview.RoundView:
    """Get one round's seating, clock and tables"""
    return overview.one_round(request_for(tournament_id), number)


@blueprint.put(f"{ROUND}/seating")
@allow("director")
@blueprint.arguments(SeatingSchema, as_kwargs=True, example={"tables": [SAMPLE_IDS]})
@blueprint.response(200, ChangedSchema)
def reseat(tournament_id: str, number: int, wanted: Seating) -> Changed:
    """Set an unopened round's seating by hand. Anyone left out is absent, and scores nothing"""
    return seating.reseat(request_for(tournament_id), number, wanted)


@blueprint.post(f"{ROUND}/open")
@allow("director")
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, DealtSchema)
def open_round(key: str | None, tournament_id: str, number: int) -> rounds.Dealt:
    """Open the next round, which makes each table's match and its links"""
    return rounds.open_round(request_for(tournament_id, key), number)


@blueprint.post(f"{ROUND}/cancel")
@allow("director")
@blueprint.arguments(ReasonSchema, as_kwargs=True, example={"reason": "有选手刚到，重新排座"})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def cancel(key: str | None, tournament_id: str, number: int, reason: str) -> Changed:
    """Take back the opening of a round that has no result yet"""
    return rounds.cancel_round(request_for(tournament_id, key), Cancelled(number, reason))


@blueprint.post(f"{ROUND}/cards")
@allow("director")
@blueprint.arguments(WantedCardsSchema, as_kwargs=True, example={})
@blueprint.response(201, CardsSchema)
def cards(
    tournament_id: str, number: int, revoke: bool, table: int | None = None
) -> dict[str, list[links.Card]]:
    """Issue fresh links for the tables, to print their cards again"""
    return {"cards": links.fresh_cards(request_for(tournament_id), number, table, revoke)}


@blueprint.post(f"{ROUND}/clock")
@allow(*OFFICIALS)
@blueprint.arguments(
    ClockActionSchema, as_kwargs=True, example={"action": "extend", "minutes": 5, "table": 2}
)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def clock(key: str | None, tournament_id: str, number: int, **action: Any) -> Changed:
    """Start or pause the round's clock, or give extra time"""
    return rounds.time_round(request_for(tournament_id, key), Timed(number, **action))


@blueprint.post(f"{ROUND}/tables/<int:table>/substitutes")
@allow(*OFFICIALS)
@blueprint.arguments(SubstituteSchema, as_kwargs=True, example={"seat": 2, "player": SAMPLE_IDS[0]})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(substitutes.Substituted))
def substitute(
    key: str | None, tournament_id: str, number: int, table: int, **change: Any
) -> substitutes.Substituted:
    """Have a substitute take a seat between hands"""
    return substitutes.substitute(request_for(tournament_id, key), number, table, **change)


@blueprint.post(f"{ROUND}/close")
@allow("director")
@blueprint.arguments(ClosingSchema, as_kwargs=True, example={})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def close(key: str | None, tournament_id: str, number: int, decision: str | None = None) -> Changed:
    """Close the round, which publishes an edition of the standings"""
    return rounds.close_round(request_for(tournament_id, key), number, decision)


@blueprint.post(f"{AT}/casual-games")
@allow(*OFFICIALS)
@blueprint.arguments(CasualSchema, as_kwargs=True, example={"players": SAMPLE_IDS})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, DealtSchema)
def casual(key: str | None, tournament_id: str, players: Four) -> rounds.Dealt:
    """Start a game outside any round. It counts in players' records, and not in the standings"""
    return rounds.start_casual(request_for(tournament_id, key), players)
