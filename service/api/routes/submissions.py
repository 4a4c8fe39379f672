"""Uploading files of matches."""

import shutil
import tempfile
from typing import Any, get_args

from flask import Response, url_for
from marshmallow import Schema, fields, validate

from events.transcript import Mistake
from service.api.blueprint import Blueprint, allow, body_limit
from service.api.context import caller, installation, language
from service.api.fields import (
    Typed,
    one_of,
)
from service.api.paging import PageSchema, PagingSchema
from service.api.routes.transfers import (
    BINARY,
    FILE_BODY,
    OCTETS,
    attachment,
)
from service.api.sent_files import RecordsPreviewSchema, UploadOptionsSchema, sent_file, sent_stream
from service.application.imports import previews, submissions
from service.application.jobs import Status
from service.auth.principals import OFFICIALS
from service.db.paging import Page, Paging
from service.errors import Failure

blueprint = Blueprint("submissions", "Files that a worker verifies and turns into matches.")

STATUSES = one_of(get_args(Status))


class MistakeSchema(Schema):
    cause = fields.String(required=True)
    unit = fields.String(required=True, allow_none=True, metadata={"examples": ["line"]})
    place = fields.Integer(required=True, allow_none=True)


class FailureSchema(Schema):
    code = fields.String(required=True, metadata={"examples": ["unreadable_file"]})
    detail = fields.String(required=True)
    line = fields.Integer(
        required=True,
        allow_none=True,
        metadata={"description": "The line, or a sheet's row, of the first mistake."},
    )
    mistakes = fields.List(fields.Nested(MistakeSchema), required=True)


class SubmissionSummarySchema(Schema):
    id = fields.String(required=True)
    status = fields.String(required=True, validate=STATUSES)
    progress = fields.Float(required=True, validate=validate.Range(0, 1))
    match_count = fields.Integer(required=True)
    error = fields.Nested(FailureSchema, required=True, allow_none=True)
    file_name = fields.String(required=True, allow_none=True)
    size = fields.Integer(required=True)
    sha256 = fields.String(required=True, attribute="digest")
    author = fields.String(required=True)
    created = fields.DateTime(required=True)


class SubmissionSchema(SubmissionSummarySchema):
    matches = Typed(
        list[str], required=True, metadata={"description": "Ids in file order, once it has ended."}
    )


class SubmissionFilterSchema(PagingSchema):
    status = fields.String(validate=STATUSES)


class SubmissionPageSchema(PageSchema):
    submissions = fields.List(
        fields.Nested(SubmissionSummarySchema), required=True, attribute="items"
    )


EXAMPLE = {
    "id": "9d41c7b20e6a83f5",
    "status": "done",
    "progress": 1,
    "match_count": 1,
    "matches": ["4be0a1937c52d8f6e10b7a24"],
    "error": None,
    "file_name": "table-3.jsonl",
    "size": 5120,
    "sha256": "7c" * 32,
    "author": "referee:51e8a0c3d97b2f46",
    "created": "2027-01-02T06:30:00+00:00",
}


@blueprint.post("/submissions")
@allow(*OFFICIALS)
@body_limit(lambda settings: settings.upload_megabytes * 2**20)
@blueprint.arguments(UploadOptionsSchema, as_kwargs=True, location="query")
@blueprint.response(202, SubmissionSchema)
@blueprint.doc(requestBody=FILE_BODY)
def submit(**options: Any) -> tuple[dict[str, Any], dict[str, str]]:
    """Upload a log, a score sheet or a signed export

    Send the file as the raw body, of any type, or as a form upload, which may carry the options
    as fields. The same file with the same options answers with the first submission, and tries
    it again if it had failed.
    """
    source, name, parsed = sent_stream(UploadOptionsSchema, options)
    with tempfile.TemporaryFile() as file:
        shutil.copyfileobj(source, file)
        submission_id = submissions.submit(installation(), caller(), file, name, parsed)
    return accepted(submission_id)


@blueprint.post("/submissions/preview")
@allow(*OFFICIALS)
@blueprint.arguments(UploadOptionsSchema, as_kwargs=True, location="query")
@blueprint.response(200, RecordsPreviewSchema)
@blueprint.doc(requestBody=FILE_BODY)
def preview(**options: Any) -> previews.RecordsPreview:
    """See what a file of up to 8 MB would be read as, storing nothing"""
    return submissions.preview(caller(), sent_file(UploadOptionsSchema, options), language())


@blueprint.get("/submissions")
@allow(*OFFICIALS)
@blueprint.arguments(SubmissionFilterSchema, as_kwargs=True, location="query")
@blueprint.response(200, SubmissionPageSchema)
def list_submissions(paging: Paging, status: Status | None = None) -> Page[dict[str, Any]]:
    """List submissions, newest first"""
    found = submissions.listed(installation(), caller(), paging, status)
    return Page([_shown(submission) for submission in found.items], found.next)


@blueprint.get("/submissions/<submission_id>")
@allow(*OFFICIALS)
@blueprint.response(200, SubmissionSchema, example=EXAMPLE)
def show(submission_id: str) -> dict[str, Any]:
    """See how a submission fares"""
    return _whole(submission_id)


@blueprint.get("/submissions/<submission_id>/file")
@allow(*OFFICIALS)
@blueprint.response(200, BINARY, content_type=OCTETS)
def download(submission_id: str) -> Response:
    """Download the file as it was sent, readable or not"""
    submission, pieces = submissions.download(installation(), caller(), submission_id)
    response = attachment(pieces, submission.file_name or submission.id, OCTETS)
    response.content_length = submission.size
    return response


def accepted(submission_id: str) -> tuple[dict[str, Any], dict[str, str]]:
    location = url_for("submissions.show", submission_id=submission_id)
    return _whole(submission_id), {"Location": location}


def _whole(submission_id: str) -> dict[str, Any]:
    submission, matches = submissions.look_up(installation(), caller(), submission_id)
    return {**_shown(submission), "matches": matches}


def _shown(submission: submissions.Submission) -> dict[str, Any]:
    members = {name: getattr(submission, name) for name in submission.__struct_fields__}
    return {**members, "error": submission.failure and _error(submission.failure)}


def _error(failure: Failure) -> dict[str, Any]:
    mistakes = [_mistake(mistake) for mistake in failure.mistakes]
    first = mistakes[0] if mistakes else {}
    return {
        "code": failure.code,
        "detail": failure.text.say(language()),
        "line": first.get("place") if first.get("unit") in ("line", "row") else None,
        "mistakes": mistakes,
    }


def _mistake(mistake: Mistake) -> dict[str, Any]:
    return {
        "cause": mistake.cause.say(language()),
        "unit": mistake.source and mistake.source.unit,
        "place": mistake.place or None,
    }
