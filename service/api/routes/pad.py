"""The table recorder's score pad."""

from typing import NamedTuple

from marshmallow import Schema, fields

from events.play import Hex32, Ordinal, Payments, PlayEvent
from replays.views.effects import Effect
from service.api.blueprint import Blueprint, allow
from service.api.context import language, request_for
from service.api.fields import CommandSchema, Typed, field_for, schema_of, whole
from service.api.match_schemas import AppendedSchema, EffectSchema, IdempotencySchema, opened
from service.application.matches import entries, pad
from service.application.matches.appending import Appended
from service.application.matches.authorised import AuthorisedMatch
from service.auth.principals import OFFICIALS

blueprint = Blueprint("pad", "Recording at the table, one entry at a time.")

A_WIN = {"expected_version": 2, "event": {"type": "result", "winner": 2, "baotou": True}}


class PadQuerySchema(Schema):
    known_hash = fields.String(metadata={"description": "The `hash` of the pad last read."})
    since = whole(description="List every entry after this version, however many.")


class PadEntry(NamedTuple):
    expected_version: int
    event: PlayEvent
    paid: Payments | None = None


class PadEntrySchema(CommandSchema):
    commands = {"entry": PadEntry}

    expected_version = field_for(Ordinal, required=True)
    expected_hash = field_for(Hex32, "A pad's `hash`: 409 if a restore has since lost it.")
    event = Typed(PlayEvent, required=True)
    paid = field_for(Payments, "What the table really paid, by seat.")


@blueprint.get("/matches/<match_id>/pad")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(PadQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(pad.Pad))
def show(match_id: str, known_hash: str | None = None, since: int | None = None) -> pad.Pad:
    """Get the sheet so far, who deals next, and the wins that the match's rules allow"""
    return pad.pad(opened(match_id), language(), known_hash, since)


@blueprint.post("/matches/<match_id>/entries")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(PadEntrySchema, as_kwargs=True, example=A_WIN)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def enter(key: str | None, match_id: str, entry: PadEntry, expected_hash: str = "") -> Appended:
    """Record one event, with the start of its hand and an unseen draw filled in

    The answer is 409 if play was added or corrected since `expected_version`. An `incident` is
    never stale, and makes no other entry so.
    """
    return entries.enter(request_for(match_id, key), _holding(match_id, expected_hash), *entry)


@blueprint.post("/matches/<match_id>/entries/preview")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(PadEntrySchema, as_kwargs=True, example=A_WIN)
@blueprint.response(200, EffectSchema)
def preview(match_id: str, entry: PadEntry, expected_hash: str = "") -> Effect:
    """See what an entry would do, without storing it"""
    return entries.preview(request_for(match_id), _holding(match_id, expected_hash), *entry)


def _holding(match_id: str, expected_hash: str) -> AuthorisedMatch:
    match = opened(match_id)
    pad.require_hash(match, expected_hash or None)
    return match
