"""The referee's desk."""

from marshmallow import Schema, fields

from replays.views.sanction_menu import SanctionMenu
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, language
from service.api.fields import schema_of, whole
from service.api.match_schemas import opened
from service.application.matches import desk, sanctioning
from service.auth.principals import OFFICIALS

blueprint = Blueprint("desk", "What awaits a referee.")


class DocketQuerySchema(Schema):
    cursor = fields.String(metadata={"description": "An earlier `next`."})


class SanctionQuerySchema(Schema):
    seat = whole(0, 3, description="A place in `players`.", required=True)
    hand = whole(1, description="By default, the one in play.")


@blueprint.get("/docket")
@allow(*OFFICIALS)
@blueprint.arguments(DocketQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(desk.Docket))
def docket(cursor: str | None = None) -> desk.Docket:
    """List the open disputes, incidents and flags in your scope, oldest first

    A page covers the newest 100 matches that await a ruling, and up to 20 matters of each.
    """
    return desk.docket(installation(), caller(), cursor, language())


@blueprint.get("/matches/<match_id>/case-file")
@allow(*OFFICIALS)
@blueprint.response(200, schema_of(desk.CaseFile))
def case_file(match_id: str) -> desk.CaseFile:
    """Get a match's report, open matters and second records, with a signed receipt"""
    return desk.case_file(installation(), opened(match_id), language())


@blueprint.get("/matches/<match_id>/sanctions")
@allow(*OFFICIALS)
@blueprint.arguments(SanctionQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(SanctionMenu))
def sanctions(match_id: str, seat: int, hand: int | None = None) -> SanctionMenu:
    """Get a player's earlier sanctions, and for each offence its clause and the proposed step"""
    return sanctioning.menu(opened(match_id), seat, hand, language())
