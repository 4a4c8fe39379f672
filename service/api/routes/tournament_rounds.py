"""Seating, opening, timing, recording and closing a tournament's rounds."""

from typing import Annotated, Literal

from flask import Response
from marshmallow import Schema
from msgspec import Meta

from events.play import Name, Ordinal, Prose, Seat
from events.tournament import Cancelled, Four, Minutes, Seating, Timed
from replays.tournament.seating import MAX_PLAYERS
from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import Typed, schema_of, whole
from service.api.match_schemas import IdempotencySchema
from service.api.routes.transfers import (
    BINARY,
    FILE_BODY,
    OCTETS,
    SentRecordSchema,
    attachment,
    sent_file,
)
from service.api.tournament_schemas import AT, SAMPLE_IDS, ChangedSchema, Json, Reason
from service.application.imports import round_files
from service.application.tournaments import (
    links,
    overview,
    rounds,
    seating,
    substitutes,
    timekeeping,
)
from service.application.tournaments.appending import Changed
from service.auth.principals import EVERYONE, OFFICIALS

blueprint = Blueprint("rounds", "Seating, opening, timing, recording and closing rounds.")

ROUND = f"{AT}/rounds/<int:number>"
blueprint.every(timekeeping.CHECK_SECONDS)(timekeeping.watch)

DealtSchema = schema_of(rounds.Dealt)


class PlanSchema(Schema):
    seed = Typed(Name, metadata={"description": "Drawn at random by default, and recorded."})


class SeatingSchema(Schema):
    tables = Typed(
        Annotated[tuple[Four, ...], Meta(min_length=1, max_length=MAX_PLAYERS // 4)], required=True
    )
    byes = Typed(Annotated[tuple[Name, ...], Meta(max_length=MAX_PLAYERS)])


class ReasonSchema(Schema):
    reason = Typed(Reason, required=True)


class ClockActionSchema(Schema):
    action = Typed(Literal["start", "pause", "extend"], required=True)
    minutes = Typed(Minutes)
    table = Typed(Ordinal, metadata={"description": "For `extend`; every table by default."})


class ClosingSchema(Schema):
    decision = Typed(
        Prose, metadata={"description": "Needed if a table is unfinished, flagged or disputed."}
    )


class WantedCardsSchema(Schema):
    table = Typed(Ordinal, metadata={"description": "Every table by default."})
    revoke = Typed(bool, load_default=False, metadata={"description": "Revoke the earlier cards."})


class CardsSchema(Schema):
    cards = Typed(list[links.Card], required=True)


class SubstituteSchema(Schema):
    seat = Typed(Seat, required=True)
    player = Typed(Name, required=True, metadata={"description": "The substitute, once entered."})
    hand = Typed(Ordinal, metadata={"description": "Their first; the next by default."})
    credited = Typed(
        bool, metadata={"description": "Whether the result is theirs. By default, from hand 1."}
    )
    stays = Typed(
        bool, metadata={"description": "Seat somebody who was just entered in later rounds too."}
    )


class RoundUploadSchema(SentRecordSchema):
    table = whole(1, metadata={"description": "Consider only this table."})


class CasualSchema(Schema):
    players = Typed(Four, required=True)


@blueprint.post(f"{AT}/plan")
@allow("director")
@blueprint.arguments(PlanSchema, example={"seed": "2027"})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def plan(body: Json, headers: Json, tournament_id: str) -> Changed:
    """Seat the unopened rounds: all of a fixed plan, or the next Swiss round or cut"""
    return seating.plan(request_for(tournament_id, headers), body.get("seed"))


@blueprint.get(ROUND)
@allow(*EVERYONE)
@blueprint.response(200, schema_of(overview.RoundView))
def show(tournament_id: str, number: int) -> overview.RoundView:
    """Get one round's seating, clock and tables"""
    return overview.one_round(request_for(tournament_id), number)


@blueprint.put(f"{ROUND}/seating")
@allow("director")
@blueprint.arguments(SeatingSchema, example={"tables": [SAMPLE_IDS]})
@blueprint.response(200, ChangedSchema)
def reseat(body: Json, tournament_id: str, number: int) -> Changed:
    """Set an unopened round's seating by hand. Anyone left out is absent, and scores nothing"""
    return seating.reseat(request_for(tournament_id), number, Seating(**body))


@blueprint.post(f"{ROUND}/open")
@allow("director")
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, DealtSchema)
def open_round(headers: Json, tournament_id: str, number: int) -> rounds.Dealt:
    """Open the next round, which makes each table's match and its links"""
    return rounds.open_round(request_for(tournament_id, headers), number)


@blueprint.post(f"{ROUND}/cancel")
@allow("director")
@blueprint.arguments(ReasonSchema, example={"reason": "有选手刚到，重新排座"})
@blueprint.response(201, ChangedSchema)
def cancel(body: Json, tournament_id: str, number: int) -> Changed:
    """Take back the opening of a round that has no result yet"""
    return rounds.cancel_round(request_for(tournament_id), Cancelled(number, body["reason"]))


@blueprint.post(f"{ROUND}/cards")
@allow("director")
@blueprint.arguments(WantedCardsSchema, example={})
@blueprint.response(201, CardsSchema)
def cards(body: Json, tournament_id: str, number: int) -> Json:
    """Issue fresh links for the tables, to print their cards again"""
    request = request_for(tournament_id)
    return {"cards": links.fresh_cards(request, number, body.get("table"), body["revoke"])}


@blueprint.post(f"{ROUND}/clock")
@allow(*OFFICIALS)
@blueprint.arguments(ClockActionSchema, example={"action": "extend", "minutes": 5, "table": 2})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def clock(body: Json, headers: Json, tournament_id: str, number: int) -> Changed:
    """Start or pause the round's clock, or give extra time"""
    return rounds.time_round(request_for(tournament_id, headers), Timed(number, **body))


@blueprint.post(f"{ROUND}/tables/<int:table>/substitutes")
@allow(*OFFICIALS)
@blueprint.arguments(SubstituteSchema, example={"seat": 2, "player": SAMPLE_IDS[0]})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(substitutes.Substituted))
def substitute(
    body: Json, headers: Json, tournament_id: str, number: int, table: int
) -> substitutes.Substituted:
    """Have a substitute take a seat between hands"""
    return substitutes.substitute(request_for(tournament_id, headers), number, table, **body)


@blueprint.post(f"{ROUND}/uploads")
@allow(*OFFICIALS)
@blueprint.arguments(RoundUploadSchema, location="query")
@blueprint.response(201, schema_of(round_files.Upload))
@blueprint.doc(requestBody=FILE_BODY)
def upload(query: Json, tournament_id: str, number: int) -> round_files.Upload:
    """Upload a log or score sheets, to be matched to the round's tables by the players' names

    Send it as the raw body or a form upload. The answer says what became of each record.
    """
    file = sent_file(query["name"], query["tiles"])
    return round_files.upload(request_for(tournament_id), number, file, query.get("table"))


@blueprint.get(f"{AT}/files/<sha256>")
@allow(*OFFICIALS)
@blueprint.response(200, BINARY, content_type=OCTETS)
def download(tournament_id: str, sha256: str) -> Response:
    """Download an uploaded file as it was sent"""
    kept, pieces = round_files.download(request_for(tournament_id), sha256)
    return attachment(pieces, kept.file or sha256, OCTETS)


@blueprint.post(f"{ROUND}/close")
@allow("director")
@blueprint.arguments(ClosingSchema, example={})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def close(body: Json, headers: Json, tournament_id: str, number: int) -> Changed:
    """Close the round, which publishes an edition of the standings"""
    return rounds.close_round(request_for(tournament_id, headers), number, body.get("decision"))


@blueprint.post(f"{AT}/casual-games")
@allow(*OFFICIALS)
@blueprint.arguments(CasualSchema, example={"players": SAMPLE_IDS})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, DealtSchema)
def casual(body: Json, headers: Json, tournament_id: str) -> rounds.Dealt:
    """Start a game outside any round. It counts in players' records, and not in the standings"""
    return rounds.start_casual(request_for(tournament_id, headers), body["players"])
