"""Club nights. A night's id is also a tournament's, for its standings, exports and links."""

import datetime
from typing import Annotated, Any

from flask import url_for
from marshmallow import Schema, fields
from msgspec import Meta

from events.play import MAX_NAME_LENGTH, Name, Prose
from events.tournament import NIGHT_OPTIONS, Setup, Table, TableCount
from replays.tournament.seating import MAX_PLAYERS
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, request_for
from service.api.fields import Typed, at_most, field_for, fields_of, schema_of
from service.api.match_schemas import IdempotencySchema
from service.api.paging import PageSchema, PagingSchema
from service.api.tournament_schemas import SAMPLE_IDS, ChangedSchema
from service.application.nights import attendance, overview, setup, tables
from service.application.tournaments.appending import Changed
from service.auth.principals import EVERYONE, OFFICIALS
from service.db.paging import Page, Paging

blueprint = Blueprint(
    "nights",
    "Club nights. The routes of tournaments give a night's standings, exports, archive and links.",
)

NIGHT = "/nights/<tournament_id>"
Ids = Annotated[list[Name], Meta(max_length=MAX_PLAYERS)]


class NightSetupSchema(Schema):
    class Meta:
        include = {
            name: field
            for name, field in fields_of(Setup, partial=True).items()
            if name in NIGHT_OPTIONS - {"date"}
        }

    date = field_for(datetime.date, "The day of play. Today by default.")
    tables = field_for(TableCount, "How many the room has. Null for no limit.", allow_none=True)


class AttendanceSchema(Schema):
    arrived = field_for(Ids, "Members' ids.")
    left = field_for(Ids)
    newcomers = field_for(
        Annotated[list[attendance.Newcomer], Meta(max_length=MAX_PLAYERS)],
        "Each becomes a member, and has arrived.",
    )


class NightTablesSchema(Schema):
    tables = field_for(
        Annotated[list[Table], Meta(min_length=1, max_length=MAX_PLAYERS // 3)],
        "Each in seat order. The night's `proposed` by default.",
    )
    numbers = field_for(
        Annotated[list[TableCount], Meta(max_length=MAX_PLAYERS // 3)],
        "Their numbers in the room. The lowest that are free by default.",
    )
    replacing = field_for(Ids, "Matches with no play yet, which are taken back first.")


class NightClosingSchema(Schema):
    decision = field_for(Prose, "Needed if a game is unfinished, flagged or disputed.")


class NightPageSchema(PageSchema):
    nights = Typed(list[overview.ListedNight], required=True, attribute="items")


class InviteesSchema(Schema):
    members = Typed(list[overview.Invitee], required=True)


class InviteeQuerySchema(Schema):
    q = fields.String(
        load_default="",
        validate=at_most(MAX_NAME_LENGTH),
        metadata={"description": "Only those whose name holds this, or sounds like it."},
    )


@blueprint.post("/nights")
@allow("director")
@blueprint.arguments(NightSetupSchema, example={"tables": 5})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def create(choices: dict[str, Any], key: str | None) -> tuple[Changed, dict[str, str]]:
    """Start a club night

    What is not given is as on the latest night. Without a `name`, the answer is 409 while that
    day has a night open.
    """
    created = setup.create(request_for(setup.NEW_NIGHT, key), choices)
    return created, {"Location": url_for(".show", tournament_id=created.id)}


@blueprint.get("/nights")
@allow(*EVERYONE)
@blueprint.arguments(PagingSchema, as_kwargs=True, location="query")
@blueprint.response(200, NightPageSchema)
def list_nights(paging: Paging) -> Page[overview.ListedNight]:
    """List the club nights in your scope and the published ones, latest first"""
    return overview.listed(installation(), caller(), paging)


@blueprint.get(NIGHT)
@allow(*EVERYONE)
@blueprint.response(200, schema_of(overview.NightView))
def show(tournament_id: str) -> overview.NightView:
    """Get who is there, every game, who is waiting, and the tables that could start now"""
    return overview.overview(request_for(tournament_id))


@blueprint.patch(NIGHT)
@allow("director")
@blueprint.arguments(NightSetupSchema, example={"tables_of_three": False})
@blueprint.response(200, ChangedSchema)
def configure(changes: dict[str, Any], tournament_id: str) -> Changed:
    """Change a night's setup. Tables that have started keep their rules"""
    return setup.configure(request_for(tournament_id), changes)


@blueprint.get(f"{NIGHT}/members")
@allow(*OFFICIALS)
@blueprint.arguments(InviteeQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, InviteesSchema)
def members(tournament_id: str, q: str) -> dict[str, list[overview.Invitee]]:
    """List the members to tick, regulars first"""
    return {"members": overview.invitees(request_for(tournament_id), q)}


@blueprint.post(f"{NIGHT}/attendance")
@allow("director")
@blueprint.arguments(AttendanceSchema, as_kwargs=True, example={"arrived": SAMPLE_IDS})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(attendance.Attended))
def attend(key: str | None, tournament_id: str, **changes: Any) -> attendance.Attended:
    """Say who has come and who has left. Either may happen any number of times"""
    return attendance.change(request_for(tournament_id, key), **changes)


@blueprint.post(f"{NIGHT}/tables")
@allow("director")
@blueprint.arguments(NightTablesSchema, as_kwargs=True, example={})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(tables.Started))
def start(key: str | None, tournament_id: str, **wanted: Any) -> tables.Started:
    """Start tables for the players who are free

    A game's links come from `POST /tournaments/{id}/rounds/1/cards`, with its number as `table`.
    """
    return tables.start(request_for(tournament_id, key), **wanted)


@blueprint.delete(f"{NIGHT}/tables/<match_id>")
@allow("director")
@blueprint.response(200, ChangedSchema)
def take_back(tournament_id: str, match_id: str) -> Changed:
    """Take back a table that has no play yet. Its players get their places in the queue back"""
    return tables.take_back(request_for(tournament_id), match_id)


@blueprint.post(f"{NIGHT}/close")
@allow("director")
@blueprint.arguments(NightClosingSchema, as_kwargs=True, example={})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def close(key: str | None, tournament_id: str, decision: str | None = None) -> Changed:
    """Close the night, which publishes an edition of its results"""
    return setup.close(request_for(tournament_id, key), decision)


@blueprint.post(f"{NIGHT}/reopen")
@allow("director")
@blueprint.response(201, ChangedSchema)
def reopen(tournament_id: str) -> Changed:
    """Open a closed night again"""
    return setup.reopen(request_for(tournament_id))
