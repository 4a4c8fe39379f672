"""The query and the answer that every list shares."""

from marshmallow import Schema, fields

from service.api.fields import CommandSchema, whole
from service.db.paging import DEFAULT_LIMIT, MAX_LIMIT, Paging


class PagingSchema(CommandSchema):
    commands = {"paging": Paging}

    limit = whole(1, MAX_LIMIT, load_default=DEFAULT_LIMIT)
    cursor = fields.String(metadata={"description": "The `next` of the page before."})


class PageSchema(Schema):
    """A subclass adds its own field with `attribute="items"`."""

    next = fields.String(
        required=True, allow_none=True, metadata={"description": "Null on the last page."}
    )
