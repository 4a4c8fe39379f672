"""Tournaments: their setup and their roster."""

from typing import Annotated

from flask import url_for
from marshmallow import Schema, fields
from msgspec import Meta

from events.play import Name, Prose
from events.tournament import Setup, Title, Withdrew
from replays.tournament.seating import MAX_PLAYERS
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, request_for
from service.api.fields import Typed, schema_of, whole
from service.api.match_schemas import IdempotencySchema
from service.api.paging import PageSchema, PagingSchema, take_paging
from service.api.routes.transfers import FILE_BODY, sent_file
from service.api.tournament_schemas import AT, ChangedSchema, Json, OverviewSchema, body_of
from service.application.imports import rosters
from service.application.tournaments import history, links, overview, roster, setup
from service.application.tournaments.appending import Changed
from service.application.tournaments.identities import Applicant
from service.auth.principals import EVERYONE, OFFICIALS
from service.db.paging import Page

blueprint = Blueprint("tournaments", "Tournaments: their setup and their roster.")

AdmittedSchema = schema_of(roster.Admitted)


class SetupChangeSchema(body_of(Setup, "SetupFields", partial=True)):  # type: ignore[misc]
    rescore = Typed(bool, metadata={"description": "Reprice the rounds already opened too."})


class TournamentPageSchema(PageSchema):
    tournaments = Typed(list[setup.Listed], required=True, attribute="items")


class OverviewQuerySchema(Schema):
    brief = fields.Boolean(
        load_default=False,
        metadata={"description": "Leaves out the roster and the seating, for a page that polls."},
    )


class AfterSchema(Schema):
    after = whole(load_default=0)


class ApplicantsSchema(Schema):
    players = Typed(
        Annotated[list[Applicant], Meta(min_length=1, max_length=MAX_PLAYERS)], required=True
    )
    bring_back = Typed(
        bool, load_default=True, metadata={"description": "Whether withdrawn players return."}
    )


class EntryChangeSchema(Schema):
    name = Typed(Title)
    team = Typed(Title, allow_none=True)
    tag = Typed(Title, allow_none=True)
    filler = Typed(bool)
    stand_in = Typed(bool)


class WithdrawalSchema(Schema):
    reason = Typed(Prose)
    disqualified = Typed(bool)


class WantedLinksSchema(Schema):
    players = Typed(
        Annotated[list[Name], Meta(max_length=MAX_PLAYERS)],
        metadata={"description": "Everyone by default."},
    )
    revoke = Typed(bool, load_default=False, metadata={"description": "Revoke their earlier ones."})


class PlayerLinksSchema(Schema):
    links = Typed(list[links.PlayerLink], required=True)


@blueprint.post("/tournaments")
@allow("director")
@blueprint.arguments(body_of(Setup, "NewTournament"), example={"name": "周六赛", "cuts": [4]})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def create(body: Json, headers: Json) -> tuple[Changed, dict[str, str]]:
    """Start a tournament"""
    created = setup.create(installation(), caller(), Setup(**body), headers["key"])
    return created, {"Location": url_for(".show", tournament_id=created.id)}


@blueprint.get("/tournaments")
@allow(*EVERYONE)
@blueprint.arguments(PagingSchema, location="query")
@blueprint.response(200, TournamentPageSchema)
def list_tournaments(query: Json) -> Page[setup.Listed]:
    """List the tournaments in your scope and the published ones, newest first"""
    return setup.listed(installation(), caller(), take_paging(query))


@blueprint.get(AT)
@allow(*EVERYONE)
@blueprint.arguments(OverviewQuerySchema, location="query")
@blueprint.response(200, OverviewSchema)
def show(query: Json, tournament_id: str) -> overview.Overview:
    """Get the setup, the roster, and every round with its clock and its tables' status"""
    return overview.overview(request_for(tournament_id), "brief" if query["brief"] else "full")


@blueprint.patch(AT)
@allow("director")
@blueprint.arguments(SetupChangeSchema, example={"published": True})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(200, ChangedSchema)
def configure(body: Json, headers: Json, tournament_id: str) -> Changed:
    """Change the setup, publish the tournament, or hide or show its standings

    Rounds already opened keep their rules and, unless `rescore` is given, their ranking points.
    """
    rescore = body.pop("rescore", False)
    return setup.configure(request_for(tournament_id, headers), body, rescore)


@blueprint.get(f"{AT}/events")
@allow(*OFFICIALS)
@blueprint.arguments(AfterSchema, location="query")
@blueprint.response(200, schema_of(history.TournamentEvents))
def events(query: Json, tournament_id: str) -> history.TournamentEvents:
    """List everything that was decided, by whom and when"""
    return history.events_after(request_for(tournament_id), query["after"])


@blueprint.post(f"{AT}/players")
@allow("director")
@blueprint.arguments(ApplicantsSchema, example={"players": [{"name": "甲", "team": "西湖"}]})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AdmittedSchema)
def enter(body: Json, headers: Json, tournament_id: str) -> roster.Admitted:
    """Enter players, before the start or late

    A name that is already entered is that player, unless `new` says that it is a namesake.
    A known name under another member number gets 409, until `id` or `new` says who it is.
    """
    return roster.enter(request_for(tournament_id, headers), body["players"], body["bring_back"])


@blueprint.post(f"{AT}/roster")
@allow("director")
@blueprint.response(201, AdmittedSchema)
@blueprint.doc(requestBody=FILE_BODY)
def import_roster(tournament_id: str) -> roster.Admitted:
    """Enter the players of a CSV or XLSX sign-up sheet

    Send it as the raw body or a form upload. Sent again, it adds only the players it has gained.
    """
    return rosters.enter_file(request_for(tournament_id), sent_file())


@blueprint.patch(f"{AT}/players/<player_id>")
@allow("director")
@blueprint.arguments(EntryChangeSchema, example={"team": "钱塘"})
@blueprint.response(200, ChangedSchema)
def amend(body: Json, tournament_id: str, player_id: str) -> Changed:
    """Correct a player's entry"""
    return roster.amend(request_for(tournament_id), player_id, body)


@blueprint.delete(f"{AT}/players/<player_id>")
@allow("director")
@blueprint.response(200, ChangedSchema)
def remove(tournament_id: str, player_id: str) -> Changed:
    """Remove an entry that has had no seat, bye or penalty"""
    return roster.remove(request_for(tournament_id), player_id)


@blueprint.put(f"{AT}/players/<player_id>/withdrawal")
@allow("director")
@blueprint.arguments(WithdrawalSchema, example={"reason": "有事先走"})
@blueprint.response(200, ChangedSchema)
def withdraw(body: Json, tournament_id: str, player_id: str) -> Changed:
    """Take a player out of the rounds that are not yet opened"""
    return roster.withdraw(request_for(tournament_id), Withdrew(player_id, **body))


@blueprint.delete(f"{AT}/players/<player_id>/withdrawal")
@allow("director")
@blueprint.response(200, ChangedSchema)
def reinstate(tournament_id: str, player_id: str) -> Changed:
    """Bring a withdrawn player back"""
    return roster.reinstate(request_for(tournament_id), player_id)


@blueprint.post(f"{AT}/links")
@allow("director")
@blueprint.arguments(WantedLinksSchema, example={})
@blueprint.response(201, PlayerLinksSchema)
def player_links(body: Json, tournament_id: str) -> Json:
    """Issue players' own links, each good for the whole tournament"""
    request = request_for(tournament_id)
    return {"links": links.player_links(request, body.get("players"), body["revoke"])}
