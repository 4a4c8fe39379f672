"""The table recorder's score pad."""

from typing import Any

from marshmallow import Schema, fields

from events.play import Hex32, Ordinal, Payments, PlayEvent
from replays.views.effects import Effect
from service.api.blueprint import Blueprint, allow
from service.api.context import installation, language, request_for
from service.api.fields import Typed, schema_of, whole
from service.api.match_schemas import AppendedSchema, EffectSchema, IdempotencySchema, opened
from service.application.matches import entries, pad
from service.application.matches.appending import Appended
from service.auth.principals import OFFICIALS

blueprint = Blueprint("pad", "Recording at the table, one entry at a time.")

A_WIN = {"expected_version": 2, "event": {"type": "result", "winner": 2, "baotou": True}}


class PadQuerySchema(Schema):
    known_hash = fields.String(metadata={"description": "The `hash` of the pad last read."})
    since = whole(metadata={"description": "List every entry after this version, however many."})


class PadEntrySchema(Schema):
    expected_version = Typed(Ordinal, required=True)
    expected_hash = Typed(
        Hex32, metadata={"description": "A pad's `hash`: 409 if a restore has since lost it."}
    )
    event = Typed(PlayEvent, required=True)
    paid = Typed(Payments, metadata={"description": "What the table really paid, by seat."})


def _entry(match_id: str, body: dict[str, Any]) -> tuple[int, PlayEvent, Payments | None]:
    if "expected_hash" in body:
        pad.require_hash(opened(match_id), body["expected_hash"])
    return body["expected_version"], body["event"], body.get("paid")


@blueprint.get("/matches/<match_id>/pad")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(PadQuerySchema, location="query")
@blueprint.response(200, schema_of(pad.Pad))
def show(query: dict[str, Any], match_id: str) -> pad.Pad:
    """Get the sheet so far, who deals next, and the wins that the match's rules allow"""
    known, since = query.get("known_hash"), query.get("since")
    return pad.pad(installation(), opened(match_id), language(), known, since)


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
    return entries.enter(request_for(match_id, headers), *_entry(match_id, body))


@blueprint.post("/matches/<match_id>/entries/preview")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(PadEntrySchema, example=A_WIN)
@blueprint.response(200, EffectSchema)
def preview(body: dict[str, Any], match_id: str) -> Effect:
    """See what an entry would do, without storing it"""
    return entries.preview(request_for(match_id), *_entry(match_id, body))
