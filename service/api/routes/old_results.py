"""Importing ledgers and finished tournaments, and taking an import back."""

from typing import Any

from marshmallow import RAISE, Schema, fields

from events.imports import Counting, Kind
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, language, request_for
from service.api.fields import field_for, schema_of
from service.api.routes.submissions import SubmissionSchema, accepted
from service.api.routes.transfers import FILE_BODY
from service.api.sent_files import AnswersSchema, UploadOptionsSchema, sent_file
from service.application.old_results import history, importing, ledger_rows, previews
from service.auth.principals import OFFICIALS

blueprint = Blueprint(
    "old_results",
    "Results from before Caishen. Send a file of up to 8 MB as the raw body or a form upload: "
    "first to its `preview` if you like, and then with the same `answers` to be imported.",
)

ImportSchema = schema_of(history.Import)
PreviewSchema = schema_of(previews.OldResultsPreview)


class LedgerOptionsSchema(AnswersSchema):
    class Meta:
        unknown = RAISE

    name = fields.String(metadata={"description": "The file's name, for a raw body."})


class LedgerRowsQuerySchema(Schema):
    first = fields.Date(data_key="from", metadata={"description": "Played on or after."})
    last = fields.Date(data_key="to", metadata={"description": "Played on or before."})
    overlapping = fields.Boolean(metadata={"description": "Only the doubtful and the set aside."})


class CountingSchema(Schema):
    count = field_for(Counting, "`matches` sets the row aside.", required=True)


@blueprint.post("/ledgers")
@allow(*OFFICIALS)
@blueprint.arguments(LedgerOptionsSchema, as_kwargs=True, location="query")
@blueprint.response(202, SubmissionSchema)
@blueprint.doc(requestBody=FILE_BODY)
def import_ledger(**options: Any) -> tuple[dict[str, Any], dict[str, str]]:
    """Import a ledger, with a row for each day or match

    Follow it as a submission, whose id is then the import's. A name that no member has makes a
    new member. A result that is here already is not added again.
    """
    return _submit("ledger", LedgerOptionsSchema, options)


@blueprint.post("/ledgers/preview")
@allow(*OFFICIALS)
@blueprint.arguments(LedgerOptionsSchema, as_kwargs=True, location="query")
@blueprint.response(200, PreviewSchema)
@blueprint.doc(requestBody=FILE_BODY)
def preview_ledger(**options: Any) -> previews.OldResultsPreview:
    """See what importing a ledger would do, storing nothing"""
    file = sent_file(LedgerOptionsSchema, options)
    return previews.preview(installation(), caller(), "ledger", file, language())


@blueprint.post("/old-tournaments")
@allow("director")
@blueprint.arguments(UploadOptionsSchema, as_kwargs=True, location="query")
@blueprint.response(202, SubmissionSchema)
@blueprint.doc(requestBody=FILE_BODY)
def import_tournament(**options: Any) -> tuple[dict[str, Any], dict[str, str]]:
    """Import a finished tournament, seated as its score sheets say

    Follow it as a submission. The answers `title` and `date` give its name and its day of play.
    """
    return _submit("old_tournament", UploadOptionsSchema, options)


@blueprint.post("/old-tournaments/preview")
@allow("director")
@blueprint.arguments(UploadOptionsSchema, as_kwargs=True, location="query")
@blueprint.response(200, PreviewSchema)
@blueprint.doc(requestBody=FILE_BODY)
def preview_tournament(**options: Any) -> previews.OldResultsPreview:
    """See what importing a finished tournament would do, storing nothing"""
    file = sent_file(UploadOptionsSchema, options)
    return previews.preview(installation(), caller(), "old_tournament", file, language())


@blueprint.get("/imports")
@allow(*OFFICIALS)
@blueprint.response(200, schema_of(history.ImportList))
def list_imports() -> history.ImportList:
    """List the imports of old results, newest first"""
    return history.listed(installation(), caller())


@blueprint.get("/imports/<import_id>")
@allow(*OFFICIALS)
@blueprint.response(200, ImportSchema)
def show(import_id: str) -> history.Import:
    """See what an import did"""
    return history.look_up(installation(), caller(), import_id)


@blueprint.delete("/imports/<import_id>")
@allow("director")
@blueprint.response(200, ImportSchema)
def withdraw(import_id: str) -> history.Import:
    """Take an import back

    Its results stop counting, unless another import has them too. Its file may be sent again.
    """
    return history.withdraw(request_for(import_id))


@blueprint.get("/ledger-rows")
@allow(*OFFICIALS)
@blueprint.arguments(LedgerRowsQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(ledger_rows.ImportedRows))
def list_rows(**query: Any) -> ledger_rows.ImportedRows:
    """List the imported ledgers' rows with their dates, earliest first"""
    return ledger_rows.listed(installation(), caller(), **query)


@blueprint.put("/ledger-rows/<int:row>")
@allow("director")
@blueprint.arguments(CountingSchema, as_kwargs=True)
@blueprint.response(200, schema_of(ledger_rows.ImportedRow))
def settle_row(row: int, count: Counting) -> ledger_rows.ImportedRow:
    """Say whether a ledger's row counts beside its day's matches, or they alone count"""
    return ledger_rows.settle(installation(), caller(), row, count)


def _submit(
    kind: Kind, schema: type[Schema], options: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, str]]:
    return accepted(importing.submit(installation(), caller(), kind, sent_file(schema, options)))
