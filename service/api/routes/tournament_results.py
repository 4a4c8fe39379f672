"""A tournament's standings, penalties, editions, exports and audits."""

from datetime import UTC, datetime
from tempfile import TemporaryFile
from typing import Annotated, Any, get_args

from flask import Response
from marshmallow import Schema, fields
from msgspec import Meta
from werkzeug.wsgi import FileWrapper

from events.play import MAX_POINTS, Name, Ordinal
from events.tournament import Exact, Forfeited, Revoked
from replays.tournament.standings import Standings
from replays.views.penalty_log import PenaltyLog
from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import CommandSchema, Typed, field_for, one_of, schema_of, whole
from service.api.match_schemas import IdempotencySchema
from service.api.routes.transfers import BINARY, CSV, XLSX, attachment, spreadsheet
from service.api.tournament_schemas import AT, SAMPLE_IDS, ChangedSchema, Reason
from service.application.tournaments import (
    archiving,
    discipline,
    exports,
    history,
    reauditing,
)
from service.application.tournaments.appending import Changed, publish_now
from service.application.tournaments.authorised import visit
from service.auth.principals import EVERYONE, OFFICIALS

blueprint = Blueprint("standings", "Standings, penalties, editions, exports and audits.")

ReauditSchema = schema_of(reauditing.Reaudit)


class StandingsQuerySchema(Schema):
    round = whole(description="Count only the rounds up to this one.")
    at = fields.AwareDateTime(
        default_timezone=UTC, metadata={"description": "As they stood then; UTC unless it says."}
    )


class EditionListSchema(Schema):
    editions = Typed(list[history.EditionSummary], required=True)


class PenaltySchema(Schema):
    player = field_for(Name, required=True)
    reason = field_for(Reason, required=True)
    score = field_for(Annotated[int, Meta(ge=0, le=MAX_POINTS)])
    points = field_for(Exact, "Ranking points.")
    round = field_for(Ordinal, "The latest opened by default.")
    again = field_for(bool, "For a further offence with the same penalty.")


class ForfeitSchema(CommandSchema):
    commands = {"forfeited": Forfeited}

    round = field_for(Ordinal, required=True)
    player = field_for(Name, required=True)
    reason = field_for(Reason, required=True)
    hand = field_for(Ordinal, "The first empty hand. By default the one in play, or the next.")


class RevocationSchema(CommandSchema):
    commands = {"revoked": Revoked}

    step = field_for(Ordinal, required=True)
    reason = field_for(Reason, required=True)


class ExportQuerySchema(Schema):
    format = fields.String(load_default="xlsx", validate=one_of(["xlsx", "csv"]))
    sheet = fields.String(
        validate=one_of(get_args(exports.Subject)),
        metadata={"description": "A workbook has them all by default; CSV has the standings."},
    )


@blueprint.get(f"{AT}/standings")
@allow(*EVERYONE)
@blueprint.arguments(StandingsQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(Standings))
def standings(
    tournament_id: str, round: int | None = None, at: datetime | None = None
) -> Standings:
    """Get the standings of players and teams, with the reconciliation

    A match in play counts as it stands, and its players' rows are provisional.
    """
    return history.standings_of(request_for(tournament_id), round, at)


@blueprint.get(f"{AT}/editions")
@allow(*EVERYONE)
@blueprint.response(200, EditionListSchema)
def editions(tournament_id: str) -> dict[str, list[history.EditionSummary]]:
    """List the editions of the standings, oldest first"""
    return {"editions": history.editions(request_for(tournament_id))}


@blueprint.post(f"{AT}/editions")
@allow("director")
@blueprint.response(201, ChangedSchema)
def publish(tournament_id: str) -> Changed:
    """Publish an edition now, if late records have outdated the latest"""
    return publish_now(request_for(tournament_id))


@blueprint.get(f"{AT}/editions/<int:number>")
@allow(*EVERYONE)
@blueprint.response(200, schema_of(history.EditionView))
def edition(tournament_id: str, number: int) -> history.EditionView:
    """Get a signed edition, with each match's version and hash, and what it changed"""
    return history.edition(request_for(tournament_id), number)


@blueprint.post(f"{AT}/penalties")
@allow(*OFFICIALS)
@blueprint.arguments(
    PenaltySchema, as_kwargs=True, example={"player": SAMPLE_IDS[0], "score": 8, "reason": "迟到"}
)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def penalise(key: str | None, tournament_id: str, **penalty: Any) -> Changed:
    """Give a penalty that belongs to no match"""
    return discipline.penalise(request_for(tournament_id, key), **penalty)


@blueprint.get(f"{AT}/penalty-log")
@allow(*OFFICIALS)
@blueprint.response(200, schema_of(PenaltyLog))
def penalty_log(tournament_id: str) -> PenaltyLog:
    """List every sanction, penalty and forfeit, the revoked ones too"""
    return discipline.log(request_for(tournament_id))


@blueprint.post(f"{AT}/forfeits")
@allow(*OFFICIALS)
@blueprint.arguments(
    ForfeitSchema, as_kwargs=True, example={"round": 1, "player": SAMPLE_IDS[0], "reason": "缺席"}
)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def forfeit(
    key: str | None, tournament_id: str, forfeited: Forfeited, hand: int | None = None
) -> Changed:
    """Have a player forfeit a round, which empties their seat"""
    return discipline.forfeit(request_for(tournament_id, key), forfeited, hand)


@blueprint.post(f"{AT}/revocations")
@allow(*OFFICIALS)
@blueprint.arguments(RevocationSchema, as_kwargs=True, example={"step": 31, "reason": "记错了人"})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, ChangedSchema)
def revoke(key: str | None, tournament_id: str, revoked: Revoked) -> Changed:
    """Take back a penalty or a forfeit"""
    return discipline.revoke(request_for(tournament_id, key), revoked)


@blueprint.get(f"{AT}/export")
@allow(*EVERYONE)
@blueprint.arguments(ExportQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, BINARY, content_type=XLSX)
@blueprint.alt_response(200, schema=BINARY, content_type=CSV, success=True)
def export(tournament_id: str, format: str, sheet: exports.Subject | None = None) -> Response:
    """Download the standings, the seating and every finished hand, for Excel"""
    request, is_csv = request_for(tournament_id), format == "csv"
    sheets = exports.sheets(request, sheet or ("standings" if is_csv else None))
    return spreadsheet(sheets, visit(request).tournament.setup.name, is_csv)


@blueprint.get(f"{AT}/archive")
@allow(*EVERYONE)
@blueprint.response(200, BINARY, content_type="application/x-ndjson")
def archive(tournament_id: str) -> Response:
    """Download one signed file, from which `caishen verify` recomputes the standings"""
    request = request_for(tournament_id)
    name = visit(request).tournament.setup.name
    return attachment(archiving.archive(request), f"{name}.jsonl", "application/x-ndjson")


@blueprint.get(f"{AT}/archive.zip")
@allow(*OFFICIALS)
@blueprint.response(200, BINARY, content_type="application/zip")
def archive_with_photos(tournament_id: str) -> Response:
    """Download the officials' archive: the signed file and its photos, for `caishen verify`"""
    request, file = request_for(tournament_id), TemporaryFile()  # noqa: SIM115 (sending closes it)
    archiving.archive_with_photos(request, file)
    file.seek(0)
    name = f"{visit(request).tournament.setup.name}.zip"
    return attachment(FileWrapper(file, 2**20), name, "application/zip")


@blueprint.post(f"{AT}/audits")
@allow(*OFFICIALS)
@blueprint.response(202, ReauditSchema)
def reaudit(tournament_id: str) -> reauditing.Reaudit:
    """Have a worker check every chain and fold every match afresh"""
    return reauditing.start(request_for(tournament_id))


@blueprint.get(f"{AT}/audits/<audit_id>")
@allow(*OFFICIALS)
@blueprint.response(200, ReauditSchema)
def show_audit(tournament_id: str, audit_id: str) -> reauditing.Reaudit:
    """See how far an audit is, and what it found"""
    return reauditing.look_up(request_for(tournament_id), audit_id)
