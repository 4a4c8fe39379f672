"""The table recorder's score pad."""

from typing import Any

from marshmallow import Schema

from events.play import Ordinal, Payments, PlayEvent
from replays.effects import Effect
from service.access.callers import OFFICIALS
from service.api.blueprint import Blueprint, allow
from service.api.context import language, request_for
from service.api.fields import Typed, schema_of
from service.api.match_schemas import AppendedSchema, EffectSchema, IdempotencySchema, opened
from service.matches import entries, pad
from service.matches.appending import Appended

blueprint = Blueprint("pad", "Recording at the table, one entry at a time.")

A_WIN = {"expected_version": 2, "event": {"type": "result", "winner": 2, "baotou": True}}


class PadEntrySchema(Schema):
    expected_version = Typed(Ordinal, required=True)
    event = Typed(PlayEvent, required=True)
    paid = Typed(Payments, metadata={"description": "What the table really paid, by seat."})


def _entry(body: dict[str, Any]) -> tuple[int, PlayEvent, Payments | None]:
    return body["expected_version"], body["event"], body.get("paid")


@blueprint.get("/matches/<match_id>/pad")
@allow(*OFFICIALS, "recorder")
@blueprint.response(200, schema_of(pad.Pad))
def show(match_id: str) -> pad.Pad:
    """Get the sheet so far, who deals next, and the wins that the match's rules allow"""
    return pad.pad(opened(match_id), language())


@blueprint.post("/matches/<match_id>/entries")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(PadEntrySchema, example=A_WIN)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def enter(body: dict[str, Any], headers: dict[str, Any], match_id: str) -> Appended:
    """Record one event, with the start of its hand and an unseen draw filled in

    The answer is 409 if play was added or corrected since `expected_version`. An `incident` is
    never stale, and makes no other entry so.
    """
    return entries.enter(request_for(match_id, headers), *_entry(body))


@blueprint.post("/matches/<match_id>/entries/preview")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(PadEntrySchema, example=A_WIN)
@blueprint.response(200, EffectSchema)
def preview(body: dict[str, Any], match_id: str) -> Effect:
    """See what an entry would do, without storing it"""
    return entries.preview(request_for(match_id), *_entry(body))
