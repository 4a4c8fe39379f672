"""The blank score sheet."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields, validate

from events.formats.sheets.template import score_sheet_template
from events.play import MAX_HANDS, MAX_NAME_LENGTH
from service.access.callers import TOKEN_HOLDERS
from service.api.blueprint import Blueprint, allow
from service.api.context import language
from service.api.fields import whole

blueprint = Blueprint("template", "A score sheet to print or fill in.")

_FILE = {"type": "string", "format": "binary"}
_MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
}
_SHORT = validate.Length(max=MAX_NAME_LENGTH)


class TemplateQuerySchema(Schema):
    format = fields.String(load_default="xlsx", validate=validate.OneOf(list(_MEDIA_TYPES)))
    player = fields.List(
        fields.String(validate=_SHORT),
        load_default=None,
        metadata={"description": "Four times, from East to North, or not at all."},
    )
    title = fields.String(load_default=None, validate=_SHORT)
    hands = whole(1, MAX_HANDS, load_default=8)


@blueprint.get("/template")
@allow(*TOKEN_HOLDERS)
@blueprint.arguments(TemplateQuerySchema, location="query")
@blueprint.response(200, _FILE, content_type=_MEDIA_TYPES["xlsx"])
@blueprint.alt_response(200, schema=_FILE, content_type=_MEDIA_TYPES["csv"], success=True)
def template(query: dict[str, Any]) -> Response:
    """Download a blank score sheet

    Its headings are in the request's language. Filled in, it can be submitted as it is.
    """
    suffix = query["format"]
    sheet = score_sheet_template(
        language(), suffix, query["player"], query["title"], query["hands"]
    )
    headers = {"Content-Disposition": f'attachment; filename="score-sheet.{suffix}"'}
    return Response(sheet, mimetype=_MEDIA_TYPES[suffix], headers=headers)
