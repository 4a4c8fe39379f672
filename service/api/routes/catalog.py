"""The list of matches."""

from datetime import UTC, datetime

from marshmallow import fields, validate
from msgspec.structs import replace

from events.play import MAX_NAME_LENGTH
from replays.messages.titles import title_in
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, language
from service.api.fields import Typed, at_most, one_of
from service.api.paging import PageSchema, PagingSchema
from service.application.matches import listing
from service.auth.principals import EVERYONE
from service.db.paging import Page, Paging
from service.projections import catalog

blueprint = Blueprint("catalog", "Finding matches.")


def _moment(description: str) -> fields.AwareDateTime:
    plausible = validate.Range(datetime(2, 1, 1, tzinfo=UTC), datetime(9998, 1, 1, tzinfo=UTC))
    return fields.AwareDateTime(
        default_timezone=UTC,
        validate=lambda moment: plausible(moment),  # a bare Range would go into the document
        metadata={"description": f"{description} A date or a time, in UTC unless it says."},
    )


class MatchFilterSchema(PagingSchema):
    commands = {"paging": Paging, "filters": listing.Filters}

    player = fields.String(metadata={"description": "A whole name, in any case and spacing."})
    name = fields.String(
        validate=at_most(MAX_NAME_LENGTH),
        metadata={"description": "Any part of a player's name, in any case and spacing."},
    )
    player_id = fields.String()
    verdict = fields.String(validate=one_of(["clean", "flagged"]))
    provisional = fields.Boolean()
    rules = fields.String(metadata={"description": "The preset that the rules build on."})
    submission_id = fields.String(data_key="submission")
    tournament_id = fields.String(data_key="tournament")
    published = fields.Boolean()
    first_day = fields.Date(data_key="from", metadata={"description": "Played on or after."})
    last_day = fields.Date(data_key="to", metadata={"description": "Played on or before."})
    since = _moment("Created at or after.")
    until = _moment("Created before.")


class MatchPageSchema(PageSchema):
    matches = Typed(list[catalog.MatchSummary], required=True, attribute="items")


@blueprint.get("/matches")
@allow(*EVERYONE)
@blueprint.arguments(MatchFilterSchema, as_kwargs=True, location="query")
@blueprint.response(200, MatchPageSchema)
def list_matches(paging: Paging, filters: listing.Filters) -> Page[catalog.MatchSummary]:
    """List matches, the latest played first

    A token lists the matches in its scope. With `published=true`, or with no token, the list is
    of those that the director has published.
    """
    found = listing.list_matches(installation(), caller(), filters, paging)
    spoken = language()
    return Page([replace(e, title=title_in(e.title, spoken)) for e in found.items], found.next)
