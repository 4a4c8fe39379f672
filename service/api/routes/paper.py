"""Typing in a paper score sheet."""

from typing import Annotated

from msgspec import Meta

from events.formats.sheets.typed_rows import TypedRow
from events.play import MAX_HANDS, Payments
from service.api.blueprint import Blueprint, allow
from service.api.context import request_for
from service.api.fields import CommandSchema, field_for, schema_of
from service.api.match_schemas import AppendedSchema, IdempotencySchema
from service.api.tournament_schemas import AT
from service.application.matches import paper
from service.application.matches.appending import Appended
from service.application.tournaments import score_sheets
from service.auth.principals import OFFICIALS

blueprint = Blueprint("paper", "Typing in a paper score sheet.")

A_ROW = {"after": 0, "rows": [{"dealer": "东", "pattern": "爆头", "scores": [-4, 8, -2, -2]}]}


class PaperSchema(CommandSchema):
    commands = {"sheet": paper.Paper}

    after = field_for(
        Annotated[int, Meta(ge=0, le=10**6)],
        "How many finished hands the record has already.",
        load_default=0,
    )
    rows = field_for(Annotated[list[TypedRow], Meta(max_length=MAX_HANDS)])
    totals = field_for(Payments, "By player. They end the match, and count.")
    ends = field_for(bool, "Ends the match although no totals are given.")
    by_player = field_for(bool, "The rows' scores are by player, as the totals are.")


@blueprint.post("/matches/<match_id>/paper")
@allow(*OFFICIALS)
@blueprint.arguments(PaperSchema, as_kwargs=True, example=A_ROW)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def enter(key: str | None, match_id: str, sheet: paper.Paper) -> Appended:
    """Record a sheet's totals, its hands, or both

    Cells are read as in an uploaded sheet, and seats count from 1. Totals may come before or
    after the hands. The answer is 409 if the record has totals already, or if there are `rows` and
    it has moved on from `after`.
    """
    return paper.enter(request_for(match_id, key), sheet)


@blueprint.post("/matches/<match_id>/paper/preview")
@allow(*OFFICIALS)
@blueprint.arguments(PaperSchema, as_kwargs=True, example=A_ROW)
@blueprint.response(200, schema_of(paper.PaperReading))
def preview(match_id: str, sheet: paper.Paper) -> paper.PaperReading:
    """See how the rows are read and scored, and which cells cannot be, without storing them"""
    return paper.preview(request_for(match_id), sheet)


@blueprint.get(f"{AT}/rounds/<int:number>/sheets")
@allow(*OFFICIALS)
@blueprint.response(200, schema_of(score_sheets.RoundSheets))
def sheets(tournament_id: str, number: int) -> score_sheets.RoundSheets:
    """Get each table's columns and totals, with the setup that the round was opened with"""
    return score_sheets.round_sheets(request_for(tournament_id), number)
