"""Photos as evidence, and the address of a match's video."""

from typing import Any

from flask import Response, request
from marshmallow import Schema

from events.formats.photos import MAX_PHOTO_BYTES
from events.review import Offset, Recording, WebAddress
from service.api.blueprint import Blueprint, allow, body_limit
from service.api.context import request_for
from service.api.fields import field_for, schema_of, whole
from service.api.match_schemas import AppendedSchema, IdempotencySchema, opened
from service.api.routes.transfers import BINARY, FILE_BODY, form_upload, picture
from service.application.matches import photos
from service.application.matches.appending import Appended
from service.auth.principals import OFFICIALS, PARTICIPANTS

blueprint = Blueprint("photos", "Photos as evidence, and a match's video.")


class SubjectSchema(Schema):
    hand = whole(1, 10**6, load_default=None)
    ruling = whole(1, 10**6, load_default=None)


class RecordingSchema(Schema):
    url = field_for(WebAddress | None, required=True)
    offset = field_for(Offset)


@blueprint.post("/matches/<match_id>/photos")
@allow("recorder", *OFFICIALS)
@body_limit(lambda _: MAX_PHOTO_BYTES)
@blueprint.arguments(SubjectSchema, as_kwargs=True, location="query")
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, schema_of(photos.PhotoAppended))
@blueprint.doc(requestBody=FILE_BODY)
def attach(
    key: str | None, match_id: str, hand: int | None, ruling: int | None
) -> photos.PhotoAppended:
    """Attach a photo to a hand, to the ruling at a step, or with neither to the paper sheet

    It is a JPEG, PNG or WebP file, and is kept without its location or other metadata.
    """
    return photos.attach(
        request_for(match_id, key), (form_upload() or request).stream.read(), hand, ruling
    )


@blueprint.get("/matches/<match_id>/photos")
@allow(*PARTICIPANTS)
@blueprint.response(200, schema_of(photos.PhotoList))
def listing(match_id: str) -> photos.PhotoList:
    """List the photos that the caller may see"""
    return photos.PhotoList(photos.visible(opened(match_id)))


@blueprint.get("/matches/<match_id>/photos/<sha256>")
@allow(*PARTICIPANTS)
@blueprint.response(200, BINARY, content_type="image/*")
def show(match_id: str, sha256: str) -> Response:
    """Get a photo"""
    return picture(photos.content_of(opened(match_id), sha256))


@blueprint.put("/matches/<match_id>/video")
@allow(*OFFICIALS)
@blueprint.arguments(RecordingSchema, example={"url": "https://example.org/table-1.mp4"})
@blueprint.response(200, AppendedSchema)
def set_video(body: dict[str, Any], match_id: str) -> Appended:
    """Say where the match's video is, so that each step links to its moment

    The address joins the record, and whoever may read the match can read it.
    """
    return photos.set_recording(request_for(match_id), Recording(**body))
