"""Disputes, rulings and second records."""

from collections.abc import Callable
from functools import wraps
from itertools import chain
from typing import Annotated, Any, get_type_hints

from flask import Response, request
from marshmallow import Schema
from msgspec import Meta

from events.play import MAX_MATCH_EVENTS, Ordinal, Prose
from events.review import Dispute, Index, Ruling
from events.text import Text
from replays.views.effects import RulingEffect
from service.api.blueprint import Blueprint, allow
from service.api.context import installation, language, request_for
from service.api.fields import Typed, schema_of, whole
from service.api.match_schemas import AppendedSchema, IdempotencySchema, opened
from service.api.routes.transfers import (
    BINARY,
    FILE_BODY,
    SentRecordSchema,
    sent_file,
)
from service.application.imports import second_records
from service.application.matches import disputes, refereeing
from service.application.matches.appending import Appended
from service.auth.principals import OFFICIALS, TOKEN_HOLDERS
from service.errors import NotFoundError

blueprint = Blueprint("review", "Disputes, rulings and second records.")

PENALTY = {"kind": "penalty", "seat": 1, "points": 16, "reason": "诈和"}
_Hands = Annotated[tuple[Ordinal, ...], Meta(max_length=MAX_MATCH_EVENTS)]
_RULING = get_type_hints(Ruling, include_extras=True)


def _ruling_field(name: str, description: str, required: bool = False) -> Typed:
    return Typed(_RULING[name], required=required, metadata={"description": description})


class DisputeSchema(Schema):
    reason = Typed(Prose, required=True)
    hand = Typed(Ordinal)
    step = Typed(Ordinal)
    index = Typed(Index)
    photo = Typed(
        Annotated[bytes, Meta(max_length=disputes.MAX_PHOTO_BYTES)],
        metadata={"description": "JPEG, PNG, WebP or HEIC, in base64."},
    )


class RulingSchema(Schema):
    kind = _ruling_field("kind", "What the referee decides.", required=True)
    reason = _ruling_field("reason", "Shown to the players.", required=True)
    hand = _ruling_field("hand", "The hand ruled on; for `swap_seats`, the first one affected.")
    seat = _ruling_field("seat", "For `penalty` and `dead_hand`.")
    seats = _ruling_field("seats", "For `swap_seats`.")
    points = _ruling_field("points", "For `penalty`: how many the player loses.")
    payments = _ruling_field("payments", "For `adopt_stated`, by seat.")
    totals = _ruling_field("totals", "For `adopt_totals`, by player and before penalties.")
    edits = _ruling_field("edits", "For `amend`. `insert` puts its events after the step.")
    finding = _ruling_field("finding", "The id of a finding that this settles.")
    dispute = _ruling_field("dispute", "The step of a dispute that this closes.")
    incident = _ruling_field("incident", "The step of an incident that this closes.")
    evidence = _ruling_field("evidence", "The step of a second record to adopt or set aside.")
    ruling = _ruling_field("ruling", "For `revoke`: the step of the ruling.")
    keep = Typed(_Hands, metadata={"description": "Which `later_hands` keep their figures."})
    reprice = Typed(_Hands, metadata={"description": "Which `later_hands` are priced anew."})
    expected_version = Typed(
        Ordinal, metadata={"description": "409 unless the match is still at it."}
    )


class EvidenceQuerySchema(SentRecordSchema):
    first_hand = whole(1, 10**6, load_default=1, metadata={"description": "Where it starts."})


def _ruling(body: dict[str, Any]) -> Ruling:
    return Ruling(**{name: value for name, value in body.items() if name in _RULING})


def _choices(body: dict[str, Any]) -> refereeing.Choices:
    return refereeing.Choices(body.get("keep", ()), body.get("reprice", ()))


def _with_room_for_a_photo(view: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(view)
    def roomy(**arguments: Any) -> Any:
        request.max_content_length = disputes.MAX_PHOTO_BYTES * 3 // 2
        return view(**arguments)

    return roomy


@blueprint.post("/matches/<match_id>/disputes")
@allow(*TOKEN_HOLDERS)
@_with_room_for_a_photo
@blueprint.arguments(DisputeSchema, example={"hand": 1, "reason": "这局是爆头，少算了一倍"})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def open_dispute(body: dict[str, Any], headers: dict[str, Any], match_id: str) -> Appended:
    """Dispute a hand, a step or the whole match

    The answer's `step` names the dispute from then on.
    """
    photo = body.pop("photo", None)
    return disputes.open_dispute(request_for(match_id, headers), Dispute(**body), photo)


@blueprint.get("/matches/<match_id>/disputes/<int:step>")
@allow(*TOKEN_HOLDERS)
@blueprint.response(200, schema_of(disputes.ExplainedDispute))
def dispute(match_id: str, step: int) -> disputes.ExplainedDispute:
    """Get a dispute, with its hand's explanation"""
    return disputes.explained_dispute(opened(match_id), step, language())


@blueprint.get("/matches/<match_id>/disputes/<int:step>/photo")
@allow(*TOKEN_HOLDERS)
@blueprint.response(200, BINARY, content_type="image/*")
def photo(match_id: str, step: int) -> Response:
    """Get a dispute's photo, as a referee or as its sender"""
    pieces = disputes.photo_of(installation(), opened(match_id), step)
    first = next(pieces, None)
    if first is None:
        raise NotFoundError(
            "photo_not_found", Text("No photo is kept for it.", "这项申诉没有照片。")
        )
    return Response(chain([first], pieces), mimetype=disputes.photo_type(first))


@blueprint.post("/matches/<match_id>/rulings")
@allow(*OFFICIALS)
@blueprint.arguments(RulingSchema, example=PENALTY)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def rule(body: dict[str, Any], headers: dict[str, Any], match_id: str) -> Appended:
    """Make a ruling

    The answer's `step` names the ruling from then on. It is 409 `already_settled`, with the first
    `ruling`, if the finding, dispute or incident has been ruled on.
    """
    asked = request_for(match_id, headers)
    return refereeing.rule(asked, _ruling(body), body.get("expected_version"), _choices(body))


@blueprint.post("/matches/<match_id>/rulings/preview")
@allow(*OFFICIALS)
@blueprint.arguments(
    RulingSchema, example={"kind": "adopt_computed", "hand": 1, "reason": "漏算爆头"}
)
@blueprint.response(200, schema_of(RulingEffect))
def preview(body: dict[str, Any], match_id: str) -> RulingEffect:
    """See what a ruling would do to every hand and total, without storing it"""
    return refereeing.preview(request_for(match_id), _ruling(body), _choices(body))


@blueprint.post("/matches/<match_id>/evidence")
@allow(*OFFICIALS)
@blueprint.arguments(EvidenceQuerySchema, location="query")
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
@blueprint.doc(requestBody=FILE_BODY)
def attach(query: dict[str, Any], headers: dict[str, Any], match_id: str) -> Appended:
    """Attach a second record of the match, in any format that can be submitted

    Send it as the raw body or a form upload. Each hand in which it differs is flagged, and it
    counts only if a ruling adopts it.
    """
    file = sent_file(query["name"], query["tiles"])
    return second_records.attach(request_for(match_id, headers), file, query["first_hand"])
