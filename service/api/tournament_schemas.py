"""What the routes of a tournament share."""

from collections.abc import Iterator
from io import BytesIO
from typing import Annotated, Any, get_args
from urllib.parse import quote

import msgspec
from flask import Response, request
from marshmallow import Schema
from msgspec import Meta

from events.play import MAX_TEXT_LENGTH
from events.text import Text
from service.api.context import caller, installation, language
from service.api.fields import Typed, schema_of
from service.errors import InvalidError
from service.tournaments.appending import Changed
from service.tournaments.visiting import Request

AT = "/tournaments/<tournament_id>"
BINARY = {"type": "string", "format": "binary"}
FILE_BODY = {"required": True, "content": {"application/octet-stream": {"schema": BINARY}}}

Reason = Annotated[str, Meta(pattern=r"\S", max_length=MAX_TEXT_LENGTH)]
ChangedSchema = schema_of(Changed)


def body_of(struct: type[msgspec.Struct], name: str, partial: bool = False) -> type[Schema]:
    """A request schema with a Struct's fields. It fills in no defaults."""
    members = {
        member.name: Typed(
            member.type,
            required=member.required and not partial,
            allow_none=type(None) in get_args(member.type),
        )
        for member in msgspec.structs.fields(struct)
    }
    return Schema.from_dict(dict(members), name=name)


def request_for(tournament_id: str, headers: dict[str, Any] | None = None) -> Request:
    return Request(installation(), caller(), tournament_id, language(), (headers or {}).get("key"))


def sent_file() -> tuple[BytesIO, str | None]:
    """The raw body or the form upload, and the upload's name."""
    if request.mimetype != "multipart/form-data":
        return BytesIO(request.get_data()), None
    uploads = [upload for _, upload in request.files.items(multi=True)]
    if len(uploads) != 1:
        raise InvalidError(
            "one_file_needed", Text("Upload one file at a time.", "每次请上传一个文件。")
        )
    return BytesIO(uploads[0].read()), uploads[0].filename


def attachment(content: bytes | Iterator[bytes], name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, headers={"Content-Disposition": disposition}, content_type=media_type)
