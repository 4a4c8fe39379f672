"""The blank score sheet."""

from typing import Literal

from flask import Response
from marshmallow import Schema, fields

from events.formats.sheets.template import score_sheet_template
from events.play import MAX_HANDS, MAX_NAME_LENGTH
from replays.match.state import DEFAULT_HANDS
from service.api.blueprint import Blueprint, allow
from service.api.context import language
from service.api.fields import at_most, one_of, whole
from service.api.routes.transfers import BINARY, CSV, XLSX, attachment
from service.auth.principals import TOKEN_HOLDERS

blueprint = Blueprint("template", "A score sheet to print or fill in.")

_MEDIA_TYPES = {"xlsx": XLSX, "csv": CSV}
_SHORT = at_most(MAX_NAME_LENGTH)


class TemplateQuerySchema(Schema):
    format = fields.String(load_default="xlsx", validate=one_of(list(_MEDIA_TYPES)))
    player = fields.List(
        fields.String(validate=_SHORT),
        load_default=None,
        metadata={"description": "Four times, from East to North, or not at all."},
    )
    title = fields.String(load_default=None, validate=_SHORT)
    hands = whole(1, MAX_HANDS, load_default=DEFAULT_HANDS)


@blueprint.get("/template")
@allow(*TOKEN_HOLDERS)
@blueprint.arguments(TemplateQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, BINARY, content_type=XLSX)
@blueprint.alt_response(200, schema=BINARY, content_type=CSV, success=True)
def template(
    format: Literal["xlsx", "csv"], player: list[str] | None, title: str | None, hands: int
) -> Response:
    """Download a blank score sheet

    Its headings are in the request's language. Filled in, it can be submitted as it is.
    """
    sheet = score_sheet_template(language(), format, player, title, hands)
    return attachment(sheet, f"score-sheet.{format}", _MEDIA_TYPES[format])
