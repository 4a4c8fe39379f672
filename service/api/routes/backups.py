"""The backups that this server keeps, and restoring one."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from flask import Response, current_app, request
from marshmallow import Schema, fields

from service.api.blueprint import Blueprint, allow, body_limit
from service.api.context import installation, language
from service.api.fields import Typed, schema_of
from service.api.routes.transfers import BINARY, FILE_BODY, OCTETS, attachment, form_upload
from service.application.backups import restoring
from service.application.backups.folder import Backup, BackupFolder

blueprint = Blueprint("backups", "The backups that this server keeps, and restoring one.")

# A backup holds every photo and upload, so it outgrows the limit on any one of them.
MAX_BACKUP_BYTES = 16 * 2**30
PIECE_BYTES = 2**20


class BackupListSchema(Schema):
    backups = Typed(list[Backup], required=True, metadata={"description": "Newest first."})
    folder = fields.String(required=True)
    automatic = fields.Boolean(required=True)
    failure = fields.String(
        required=True, allow_none=True, metadata={"description": "Why the latest one failed."}
    )
    restore_refusal = fields.String(
        required=True, allow_none=True, metadata={"description": "Why none can be restored here."}
    )


def folder() -> BackupFolder:
    kept: BackupFolder = current_app.extensions["backups"]
    return kept


@blueprint.get("/backups")
@allow("director")
@blueprint.response(200, BackupListSchema)
def listed() -> dict[str, Any]:
    """List this server's backups"""
    failure, refusal = folder().failure, restoring.obstacle(installation())
    return {
        "backups": folder().listed(),
        "folder": str(folder().path),
        "automatic": installation().settings.automatic_backups,
        "failure": failure and failure.say(language()),
        "restore_refusal": refusal and refusal.text.say(language()),
    }


@blueprint.post("/backups")
@allow("director")
@blueprint.response(201, schema_of(Backup))
def make() -> Backup:
    """Make a backup now"""
    return folder().make("manual")


@blueprint.get("/backups/<backup_name>")
@allow("director")
@blueprint.response(200, BINARY, content_type=OCTETS)
def download(backup_name: str) -> Response:
    """Download a backup, which holds the signing key and every concealed tile"""
    backup = folder().find(backup_name)
    response = attachment(_pieces(folder().path / backup.name), backup.name, OCTETS)
    response.content_length = backup.size
    return response


@blueprint.post("/restores")
@allow("director")
@body_limit(lambda _: MAX_BACKUP_BYTES)
@blueprint.response(201, schema_of(restoring.Restored))
@blueprint.doc(requestBody=FILE_BODY)
def restore() -> restoring.Restored:
    """Restore a backup into an installation that holds no record yet

    The backup's signing key replaces this installation's, and its tokens are suspended until they
    are reviewed. The tokens that were issued here go on working.
    """
    upload = form_upload()
    restored = restoring.restore_upload(installation(), upload.stream if upload else request.stream)
    current_app.extensions["on_restored"]()
    return restored


def _pieces(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while piece := file.read(PIECE_BYTES):
            yield piece
