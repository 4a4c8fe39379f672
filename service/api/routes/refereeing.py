"""Disputes, rulings and second records."""

from typing import Annotated, get_type_hints

from flask import Response
from msgspec import Meta

from events.formats.photos import MAX_PHOTO_BYTES
from events.play import MAX_MATCH_EVENTS, Ordinal, Prose
from events.review import Dispute, Index, Ruling
from replays.views.effects import RulingEffect
from service.api.blueprint import Blueprint, allow, body_limit
from service.api.context import language, request_for
from service.api.fields import CommandSchema, Field, field_for, schema_of
from service.api.match_schemas import AppendedSchema, IdempotencySchema, opened
from service.api.routes.transfers import BINARY, picture
from service.application.matches import disputes, refereeing
from service.application.matches.appending import Appended
from service.auth.principals import OFFICIALS, PARTICIPANTS

blueprint = Blueprint("refereeing", "Disputes, rulings and second records.")

PENALTY = {"kind": "penalty", "seat": 1, "points": 16, "reason": "诈和"}
_Hands = Annotated[tuple[Ordinal, ...], Meta(max_length=MAX_MATCH_EVENTS)]
_RULING = get_type_hints(Ruling, include_extras=True)


def _ruling_field(name: str, description: str, required: bool = False) -> Field:
    return field_for(_RULING[name], description, required=required, allow_none=False)


class DisputeSchema(CommandSchema):
    commands = {"asked": Dispute}

    reason = field_for(Prose, required=True)
    hand = field_for(Ordinal)
    step = field_for(Ordinal)
    index = field_for(Index)
    picture = field_for(
        Annotated[bytes, Meta(max_length=MAX_PHOTO_BYTES)],
        "JPEG, PNG, WebP or HEIC, in base64.",
        data_key="photo",
    )


class RulingSchema(CommandSchema):
    commands = {"ruling": Ruling, "choices": refereeing.Choices}

    kind = _ruling_field("kind", "What the referee decides.", required=True)
    reason = _ruling_field("reason", "Shown to the players.", required=True)
    hand = _ruling_field("hand", "The hand ruled on; for `swap_seats`, the first one affected.")
    seat = _ruling_field("seat", "For `sanction`, `warning`, `penalty` and `dead_hand`.")
    seats = _ruling_field("seats", "For `swap_seats`.")
    points = _ruling_field("points", "For `penalty`: how many the player loses.")
    offence = _ruling_field("offence", "For `sanction`.")
    sanction = _ruling_field("sanction", "Its parts, within the clause. By default, as proposed.")
    serious = _ruling_field("serious", "For `warning`.")
    through = _ruling_field("through", "For `dead_hand`: the later hands too.")
    payments = _ruling_field("payments", "For `adopt_stated`, by seat.")
    totals = _ruling_field("totals", "For `adopt_totals`, by player and before penalties.")
    edits = _ruling_field("edits", "For `amend`. `insert` puts its events after the step.")
    finding = _ruling_field("finding", "The id of a finding that this settles.")
    dispute = _ruling_field("dispute", "The step of a dispute that this closes.")
    incident = _ruling_field("incident", "The step of an incident that this closes.")
    evidence = _ruling_field("evidence", "The step of a second record to adopt or set aside.")
    ruling = _ruling_field("ruling", "For `revoke`: the step of the ruling.")
    keep = field_for(_Hands, "Which `later_hands` keep their figures.")
    reprice = field_for(_Hands, "Which `later_hands` are priced anew.")
    expected_version = field_for(Ordinal, "409 unless the match is still at it.")


@blueprint.post("/matches/<match_id>/disputes")
@allow(*PARTICIPANTS)
@body_limit(lambda _: MAX_PHOTO_BYTES * 3 // 2)
@blueprint.arguments(
    DisputeSchema, as_kwargs=True, example={"hand": 1, "reason": "这局是爆头，少算了一倍"}
)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def open_dispute(
    key: str | None, match_id: str, asked: Dispute, picture: bytes | None = None
) -> Appended:
    """Dispute a hand, a step or the whole match

    The answer's `step` names the dispute from then on.
    """
    return disputes.open_dispute(request_for(match_id, key), asked, picture)


@blueprint.get("/matches/<match_id>/disputes/<int:step>")
@allow(*PARTICIPANTS)
@blueprint.response(200, schema_of(disputes.ExplainedDispute))
def dispute(match_id: str, step: int) -> disputes.ExplainedDispute:
    """Get a dispute, with its hand's explanation"""
    return disputes.explained_dispute(opened(match_id), step, language())


@blueprint.get("/matches/<match_id>/disputes/<int:step>/photo")
@allow(*PARTICIPANTS)
@blueprint.response(200, BINARY, content_type="image/*")
def photo(match_id: str, step: int) -> Response:
    """Get a dispute's photo, as a referee or as its sender"""
    return picture(disputes.photo_of(opened(match_id), step))


@blueprint.post("/matches/<match_id>/rulings")
@allow(*OFFICIALS)
@blueprint.arguments(RulingSchema, as_kwargs=True, example=PENALTY)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def rule(
    key: str | None,
    match_id: str,
    ruling: Ruling,
    choices: refereeing.Choices,
    expected_version: int | None = None,
) -> Appended:
    """Make a ruling

    The answer's `step` names the ruling from then on. It is 409 `already_settled`, with the first
    `ruling`, if the finding, dispute or incident has been ruled on.
    """
    return refereeing.rule(request_for(match_id, key), ruling, expected_version, choices)


@blueprint.post("/matches/<match_id>/rulings/preview")
@allow(*OFFICIALS)
@blueprint.arguments(
    RulingSchema,
    as_kwargs=True,
    example={"kind": "adopt_computed", "hand": 1, "reason": "漏算爆头"},
)
@blueprint.response(200, schema_of(RulingEffect))
def preview(
    match_id: str, ruling: Ruling, choices: refereeing.Choices, expected_version: int | None = None
) -> RulingEffect:
    """See what a ruling would do to every hand and total, without storing it"""
    return refereeing.preview(request_for(match_id), ruling, choices)
