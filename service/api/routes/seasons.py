"""Seasons: their terms, tables, editions, exports and finals."""

import datetime
from typing import get_args

from flask import Response, url_for
from marshmallow import Schema, fields

from events.season import Terms
from events.tournament import Exact
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, request_for
from service.api.fields import (
    CommandSchema,
    Field,
    Typed,
    field_for,
    fields_of,
    one_of,
    schema_of,
)
from service.api.match_schemas import IdempotencySchema
from service.api.routes.transfers import BINARY, CSV, XLSX, attachment, spreadsheet
from service.api.tournament_schemas import ChangedSchema
from service.application.seasons import editions, exports, finals, overview, tables, terms
from service.application.seasons.authorised import visit
from service.application.tournaments.appending import Changed
from service.auth.principals import EVERYONE, OFFICIALS

AT = "/seasons/<season_id>"

blueprint = Blueprint("seasons", "Seasons: their terms, tables, editions, exports and finals.")


def _terms(partial: bool) -> dict[str, Field]:
    days = {"first": ("from", "The first day."), "last": ("to", "The last day.")}
    return fields_of(Terms, partial) | {
        name: field_for(datetime.date, description, data_key=key, required=not partial)
        for name, (key, description) in days.items()
    }


class NewSeasonSchema(CommandSchema):
    commands = {"wanted": Terms}

    class Meta:
        include = _terms(partial=False)


class TermsChangeSchema(Schema):
    class Meta:
        include = _terms(partial=True)


class WeightSchema(Schema):
    weight = field_for(Exact | None, "Null for the weight of its kind.", required=True)


class FinalSchema(CommandSchema):
    commands = {"final": finals.Final}

    class Meta:
        include = fields_of(finals.Final)


class AudienceSchema(Schema):
    public = fields.Boolean(
        load_default=False,
        metadata={"description": "Leaves out hidden standings for an official too, for a screen."},
    )


class SeasonExportSchema(AudienceSchema):
    format = fields.String(load_default="xlsx", validate=one_of(["xlsx", "csv"]))
    sheet = fields.String(
        validate=one_of(get_args(exports.Subject)),
        metadata={"description": "A workbook has them all by default; CSV has the standings."},
    )


class SeasonListSchema(Schema):
    seasons = Typed(list[terms.ListedSeason], required=True)


class SeasonEditionListSchema(Schema):
    editions = Typed(list[editions.SeasonEditionSummary], required=True)


@blueprint.post("/seasons")
@allow("director")
@blueprint.arguments(
    NewSeasonSchema,
    as_kwargs=True,
    example={"name": "2026 赛季", "from": "2026-01-01", "to": "2026-12-31", "min_matches": 10},
)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def create(key: str | None, wanted: Terms) -> tuple[Changed, dict[str, str]]:
    """Start a season, which ranks everything that is played from one day to another"""
    created = terms.create(installation(), caller(), wanted, key)
    return created, {"Location": url_for(".show", season_id=created.id)}


@blueprint.get("/seasons")
@allow(*EVERYONE)
@blueprint.response(200, SeasonListSchema)
def list_seasons() -> dict[str, list[terms.ListedSeason]]:
    """List the seasons that you may read, the latest first"""
    return {"seasons": terms.listed(installation(), caller())}


@blueprint.get(AT)
@allow(*EVERYONE)
@blueprint.response(200, schema_of(overview.SeasonOverview))
def show(season_id: str) -> overview.SeasonOverview:
    """Get a season's terms, and the events in its range with their weights"""
    return overview.overview(request_for(season_id))


@blueprint.patch(AT)
@allow("director")
@blueprint.arguments(TermsChangeSchema, as_kwargs=True, example={"best": 20})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(200, ChangedSchema)
def configure(key: str | None, season_id: str, **changes: object) -> Changed:
    """Change a season's terms, or publish it"""
    return terms.configure(request_for(season_id, key), changes)


@blueprint.delete(AT)
@allow("director")
@blueprint.response(200, ChangedSchema)
def remove(season_id: str) -> Changed:
    """Remove a season. What was played in it stays"""
    return terms.remove(request_for(season_id))


@blueprint.put(f"{AT}/weights/<event_id>")
@allow("director")
@blueprint.arguments(WeightSchema, as_kwargs=True, example={"weight": 2})
@blueprint.response(200, ChangedSchema)
def weigh(season_id: str, event_id: str, weight: Exact | None) -> Changed:
    """Set the weight of one event, or of a kind: `tournament`, `night`, `ledger` or `casual`"""
    return terms.weigh(request_for(season_id), event_id, weight)


@blueprint.get(f"{AT}/standings")
@allow(*EVERYONE)
@blueprint.arguments(AudienceSchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(tables.SeasonStandings))
def standings(season_id: str, public: bool) -> tables.SeasonStandings:
    """Get the table of players and teams

    A match in play counts as it stands, and its players' rows are provisional.
    """
    return tables.standings(request_for(season_id), public)


@blueprint.get(f"{AT}/players/<player_id>")
@allow(*EVERYONE)
@blueprint.arguments(AudienceSchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(tables.SeasonLines))
def player(season_id: str, player_id: str, public: bool) -> tables.SeasonLines:
    """List the results behind a player's row, and which of them count"""
    return tables.lines_of(request_for(season_id), player_id, public)


@blueprint.get(f"{AT}/export")
@allow(*EVERYONE)
@blueprint.arguments(SeasonExportSchema, as_kwargs=True, location="query")
@blueprint.response(200, BINARY, content_type=XLSX)
@blueprint.alt_response(200, schema=BINARY, content_type=CSV, success=True)
def export(
    season_id: str, public: bool, format: str, sheet: exports.Subject | None = None
) -> Response:
    """Download the tables and the list of events, for Excel"""
    request, is_csv = request_for(season_id), format == "csv"
    sheets = exports.sheets(request, sheet or ("standings" if is_csv else None), public)
    return spreadsheet(sheets, visit(request).season.terms.name, is_csv)


@blueprint.get(f"{AT}/editions")
@allow(*EVERYONE)
@blueprint.response(200, SeasonEditionListSchema)
def list_editions(season_id: str) -> dict[str, list[editions.SeasonEditionSummary]]:
    """List the editions of the table, oldest first"""
    return {"editions": editions.listed(request_for(season_id))}


@blueprint.post(f"{AT}/editions")
@allow("director")
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def publish(key: str | None, season_id: str) -> Changed:
    """Publish a signed edition of the table, unless the latest still holds"""
    return editions.publish(request_for(season_id, key))


@blueprint.get(f"{AT}/editions/<int:number>")
@allow(*EVERYONE)
@blueprint.response(200, schema_of(editions.SeasonEditionView))
def edition(season_id: str, number: int) -> editions.SeasonEditionView:
    """Get a signed edition"""
    return editions.edition(request_for(season_id), number)


@blueprint.get(f"{AT}/archive")
@allow(*OFFICIALS)
@blueprint.response(200, BINARY, content_type="application/x-ndjson")
def archive(season_id: str) -> Response:
    """Download one signed file, from which `caishen verify` recomputes every edition"""
    request = request_for(season_id)
    name = f"{visit(request).season.terms.name}.jsonl"
    return attachment(editions.archive(request), name, "application/x-ndjson")


@blueprint.post(f"{AT}/finals")
@allow("director")
@blueprint.arguments(FinalSchema, as_kwargs=True, example={"name": "年度总决赛", "size": 8})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(finals.SeededFinal))
def seed(key: str | None, season_id: str, final: finals.Final) -> finals.SeededFinal:
    """Start a tournament for the season's best players, with its first round seated by rank

    409 while the table is provisional, unless `provisional` is given, and for a tie at the cut.
    """
    return finals.seed(request_for(season_id, key), final)
