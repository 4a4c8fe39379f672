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
from service.api.fields import CommandSchema, Typed, field_for, fields_of, schema_of, whole
from service.api.match_schemas import IdempotencySchema
from service.api.paging import PageSchema, PagingSchema
from service.api.tournament_schemas import AT, AdmittedSchema, ChangedSchema, OverviewSchema
from service.application.tournaments import history, links, overview, roster, setup
from service.application.tournaments.appending import Changed
from service.application.tournaments.identities import Applicant
from service.auth.principals import EVERYONE, OFFICIALS
from service.db.paging import Page, Paging

blueprint = Blueprint("tournaments", "Tournaments: their setup and their roster.")


class NewTournamentSchema(CommandSchema):
    commands = {"wanted": Setup}

    class Meta:
        include = fields_of(Setup)


class SetupChangeSchema(Schema):
    class Meta:
        include = fields_of(Setup, partial=True)

    rescore = field_for(bool, "Reprice the rounds already opened too.")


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
    players = field_for(
        Annotated[list[Applicant], Meta(min_length=1, max_length=MAX_PLAYERS)], required=True
    )
    bring_back = field_for(bool, "Whether withdrawn players return.", load_default=True)


class EntryChangeSchema(Schema):
    name = field_for(Title)
    team = field_for(Title, allow_none=True)
    tag = field_for(Title, allow_none=True)
    filler = field_for(bool)
    stand_in = field_for(bool)


class WithdrawalSchema(Schema):
    reason = field_for(Prose)
    disqualified = field_for(bool)


class WantedLinksSchema(Schema):
    players = field_for(Annotated[list[Name], Meta(max_length=MAX_PLAYERS)], "Everyone by default.")
    revoke = field_for(bool, "Revoke their earlier ones.", load_default=False)


class PlayerLinksSchema(Schema):
    links = Typed(list[links.PlayerLink], required=True)


@blueprint.post("/tournaments")
@allow("director")
@blueprint.arguments(NewTournamentSchema, as_kwargs=True, example={"name": "周六赛", "cuts": [4]})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def create(key: str | None, wanted: Setup) -> tuple[Changed, dict[str, str]]:
    """Start a tournament"""
    created = setup.create(installation(), caller(), wanted, key)
    return created, {"Location": url_for(".show", tournament_id=created.id)}


@blueprint.get("/tournaments")
@allow(*EVERYONE)
@blueprint.arguments(PagingSchema, as_kwargs=True, location="query")
@blueprint.response(200, TournamentPageSchema)
def list_tournaments(paging: Paging) -> Page[setup.Listed]:
    """List the tournaments in your scope and the published ones, newest first"""
    return setup.listed(installation(), caller(), paging)


@blueprint.get(AT)
@allow(*EVERYONE)
@blueprint.arguments(OverviewQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, OverviewSchema)
def show(tournament_id: str, brief: bool) -> overview.Overview:
    """Get the setup, the roster, and every round with its clock and its tables' status"""
    return overview.overview(request_for(tournament_id), "brief" if brief else "full")


@blueprint.patch(AT)
@allow("director")
@blueprint.arguments(SetupChangeSchema, as_kwargs=True, example={"published": True})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(200, ChangedSchema)
def configure(
    key: str | None, tournament_id: str, rescore: bool = False, **changes: object
) -> Changed:
    """Change the setup, publish the tournament, or hide or show its standings

    Rounds already opened keep their rules and, unless `rescore` is given, their ranking points.
    """
    return setup.configure(request_for(tournament_id, key), changes, rescore)


@blueprint.get(f"{AT}/events")
@allow(*OFFICIALS)
@blueprint.arguments(AfterSchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(history.TournamentEvents))
def events(tournament_id: str, after: int) -> history.TournamentEvents:
    """List everything that was decided, by whom and when"""
    return history.events_after(request_for(tournament_id), after)


@blueprint.post(f"{AT}/players")
@allow("director")
@blueprint.arguments(
    ApplicantsSchema, as_kwargs=True, example={"players": [{"name": "甲", "team": "西湖"}]}
)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AdmittedSchema)
def enter(
    key: str | None, tournament_id: str, players: list[Applicant], bring_back: bool
) -> roster.Admitted:
    """Enter players, before the start or late

    A name that is already entered is that player, unless `new` says that it is a namesake.
    A known name under another member number gets 409, until `id` or `new` says who it is.
    """
    return roster.enter(request_for(tournament_id, key), players, bring_back)


@blueprint.patch(f"{AT}/players/<player_id>")
@allow("director")
@blueprint.arguments(EntryChangeSchema, as_kwargs=True, example={"team": "钱塘"})
@blueprint.response(200, ChangedSchema)
def amend(tournament_id: str, player_id: str, **changes: object) -> Changed:
    """Correct a player's entry"""
    return roster.amend(request_for(tournament_id), player_id, changes)


@blueprint.delete(f"{AT}/players/<player_id>")
@allow("director")
@blueprint.response(200, ChangedSchema)
def remove(tournament_id: str, player_id: str) -> Changed:
    """Remove an entry that has had no seat, bye or penalty"""
    return roster.remove(request_for(tournament_id), player_id)


@blueprint.put(f"{AT}/players/<player_id>/withdrawal")
@allow("director")
@blueprint.arguments(WithdrawalSchema, as_kwargs=True, example={"reason": "有事先走"})
@blueprint.response(200, ChangedSchema)
def withdraw(
    tournament_id: str, player_id: str, reason: str = "", disqualified: bool = False
) -> Changed:
    """Take a player out of the rounds that are not yet opened"""
    return roster.withdraw(request_for(tournament_id), Withdrew(player_id, reason, disqualified))


@blueprint.delete(f"{AT}/players/<player_id>/withdrawal")
@allow("director")
@blueprint.response(200, ChangedSchema)
def reinstate(tournament_id: str, player_id: str) -> Changed:
    """Bring a withdrawn player back"""
    return roster.reinstate(request_for(tournament_id), player_id)


@blueprint.post(f"{AT}/links")
@allow("director")
@blueprint.arguments(WantedLinksSchema, as_kwargs=True, example={})
@blueprint.response(201, PlayerLinksSchema)
def player_links(
    tournament_id: str, revoke: bool, players: list[str] | None = None
) -> dict[str, list[links.PlayerLink]]:
    """Issue players' own links, each good for the whole tournament"""
    return {"links": links.player_links(request_for(tournament_id), players, revoke)}
