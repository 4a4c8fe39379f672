"""Every hand as one tidy file."""

from collections.abc import Iterator
from typing import get_args

from flask import Response
from marshmallow import Schema, fields

from events.formats.tidy import TidyFormat, in_pieces
from replays.views.hand_rows import HandRow
from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import one_of
from service.api.routes.transfers import BINARY, CSV, attachment
from service.api.tournament_schemas import AT
from service.application.sharing import hand_exports
from service.auth.principals import EVERYONE, OFFICIALS

blueprint = Blueprint("hands", "Every hand as one tidy file.")

JSON_LINES = "application/x-ndjson"


class TidyQuerySchema(Schema):
    format = fields.String(load_default="csv", validate=one_of(get_args(TidyFormat)))


@blueprint.get(f"{AT}/hands")
@allow(*EVERYONE)
@blueprint.arguments(TidyQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, BINARY, content_type=CSV)
@blueprint.alt_response(200, schema=BINARY, content_type=JSON_LINES, success=True)
def of_tournament(tournament_id: str, format: TidyFormat) -> Response:
    """Download a row for each player in each finished hand, with dates and member ids"""
    return _streamed(*hand_exports.of_tournament(request_for(tournament_id)), format)


@blueprint.get("/seasons/<season_id>/hands")
@allow(*OFFICIALS, "spectator")
@blueprint.arguments(TidyQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, BINARY, content_type=CSV)
@blueprint.alt_response(200, schema=BINARY, content_type=JSON_LINES, success=True)
def of_season(season_id: str, format: TidyFormat) -> Response:
    """Download a row for each player in each hand of a season, in order of play

    It takes a token for the whole club.
    """
    return _streamed(*hand_exports.of_season(request_for(season_id)), format)


def _streamed(name: str, rows: Iterator[HandRow], format: TidyFormat) -> Response:
    pieces = in_pieces(HandRow, rows, format)
    return attachment(pieces, f"{name}-hands.{format}", CSV if format == "csv" else JSON_LINES)
