"""A roster, a round's file or a second record, each with a preview that stores nothing."""

from typing import Any

from flask import Response

from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import schema_of, whole
from service.api.match_schemas import AppendedSchema, IdempotencySchema
from service.api.routes.transfers import BINARY, FILE_BODY, OCTETS, attachment
from service.api.sent_files import (
    AnswersSchema,
    RecordOptionsSchema,
    RecordsPreviewSchema,
    sent_file,
)
from service.api.tournament_schemas import AT, AdmittedSchema, RosterPreviewSchema
from service.application.imports import rosters, round_files, second_records
from service.application.imports.previews import RecordsPreview
from service.application.matches.appending import Appended
from service.application.tournaments.roster import Admitted
from service.auth.principals import OFFICIALS

blueprint = Blueprint(
    "imports",
    "Rosters, rounds' files and second records. Send a file as the raw body or a form upload: "
    "first to its `preview`, and then with the same `answers` to be stored.",
)

UPLOADS = f"{AT}/rounds/<int:number>/uploads"
EVIDENCE = "/matches/<match_id>/evidence"


class RoundUploadSchema(RecordOptionsSchema):
    table = whole(1, description="Consider only this table.", load_default=None)


class EvidenceQuerySchema(RecordOptionsSchema):
    first_hand = whole(1, 10**6, "Where it starts.", load_default=1)


@blueprint.post(f"{AT}/roster/preview")
@allow("director")
@blueprint.arguments(AnswersSchema, as_kwargs=True, location="query")
@blueprint.response(200, RosterPreviewSchema)
@blueprint.doc(requestBody=FILE_BODY)
def preview_roster(tournament_id: str, **options: Any) -> rosters.RosterPreview:
    """See whom a sign-up sheet or a pasted list would enter"""
    return rosters.preview(request_for(tournament_id), sent_file(AnswersSchema, options))


@blueprint.post(f"{AT}/roster")
@allow("director")
@blueprint.arguments(AnswersSchema, as_kwargs=True, location="query")
@blueprint.response(201, AdmittedSchema)
@blueprint.doc(requestBody=FILE_BODY)
def import_roster(tournament_id: str, **options: Any) -> Admitted:
    """Enter the players of a sign-up sheet or a pasted list

    Sent again, it adds only the players it has gained.
    """
    return rosters.enter_file(request_for(tournament_id), sent_file(AnswersSchema, options))


@blueprint.post(f"{UPLOADS}/preview")
@allow(*OFFICIALS)
@blueprint.arguments(RoundUploadSchema, as_kwargs=True, location="query")
@blueprint.response(200, RecordsPreviewSchema)
@blueprint.doc(requestBody=FILE_BODY)
def preview_upload(
    tournament_id: str, number: int, table: int | None, **options: Any
) -> RecordsPreview:
    """See what would become of each record in a round's file"""
    file = sent_file(RecordOptionsSchema, options)
    return round_files.preview(request_for(tournament_id), number, file, table)


@blueprint.post(UPLOADS)
@allow(*OFFICIALS)
@blueprint.arguments(RoundUploadSchema, as_kwargs=True, location="query")
@blueprint.response(201, schema_of(round_files.Upload))
@blueprint.doc(requestBody=FILE_BODY)
def upload(
    tournament_id: str, number: int, table: int | None, **options: Any
) -> round_files.Upload:
    """Upload a log or score sheets, to be matched to the round's tables by the players' names

    The answer says what became of each record. If all are refused, nothing is stored.
    """
    file = sent_file(RecordOptionsSchema, options)
    return round_files.upload(request_for(tournament_id), number, file, table)


@blueprint.get(f"{AT}/files/<sha256>")
@allow(*OFFICIALS)
@blueprint.response(200, BINARY, content_type=OCTETS)
def download(tournament_id: str, sha256: str) -> Response:
    """Download an uploaded file as it was sent"""
    kept, pieces = round_files.download(request_for(tournament_id), sha256)
    return attachment(pieces, kept.file or sha256, OCTETS)


@blueprint.post(f"{EVIDENCE}/preview")
@allow(*OFFICIALS)
@blueprint.arguments(EvidenceQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, RecordsPreviewSchema)
@blueprint.doc(requestBody=FILE_BODY)
def preview_evidence(match_id: str, first_hand: int, **options: Any) -> RecordsPreview:
    """See how a second record would be read, and where it would differ"""
    file = sent_file(RecordOptionsSchema, options)
    return second_records.preview(request_for(match_id), file, first_hand)


@blueprint.post(EVIDENCE)
@allow(*OFFICIALS)
@blueprint.arguments(EvidenceQuerySchema, as_kwargs=True, location="query")
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
@blueprint.doc(requestBody=FILE_BODY)
def attach(key: str | None, match_id: str, first_hand: int, **options: Any) -> Appended:
    """Attach a second record of the match, in any format that can be submitted

    Each hand in which it differs is flagged, and it counts only if a ruling adopts it.
    """
    file = sent_file(RecordOptionsSchema, options)
    return second_records.attach(request_for(match_id, key), file, first_hand)
