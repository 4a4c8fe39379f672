"""Starting a match and recording its play."""

import datetime
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from flask import url_for
from marshmallow import Schema
from msgspec import Meta

from events.play import Base, HandCount, Match, Name, Ordinal, PlayEvent, Seat, TimeLimit
from replays.match.practice import SeatBot
from replays.views.effects import Effect
from service.api.blueprint import Blueprint, allow
from service.api.context import caller, installation, request_for
from service.api.fields import CommandSchema, Typed, field_for, schema_of
from service.api.long_polling import LongPollSchema, opened_with_news
from service.api.match_schemas import (
    APPENDED,
    AppendedSchema,
    EffectSchema,
    IdempotencySchema,
    opened,
)
from service.application.aggregates.answers import GivenAnswer
from service.application.matches import live, reading, recording, undoing
from service.application.matches.appending import Appended
from service.application.matches.creating import Created, create_match
from service.application.members.counted_games import create_counted
from service.application.practice.games import create_with_bots
from service.auth import policy
from service.auth.principals import EVERYONE, OFFICIALS, PARTICIPANTS

MAX_APPENDED_EVENTS = 10_000

blueprint = Blueprint("recording", "Starting a match, and recording or playing it.")

Version = Annotated[int, Meta(ge=0)]
Events = Annotated[list[PlayEvent], Meta(min_length=1, max_length=MAX_APPENDED_EVENTS)]
A_HAND = [
    {"type": "hand", "dealer": 0},
    {"type": "result", "winner": 2, "baotou": True},
    {"type": "score", "payments": [-4, -2, 8, -2]},
]


class NewMatchSchema(CommandSchema):
    commands = {"match": Match}

    players = field_for(tuple[Name, Name, Name, Name], required=True)
    rules = field_for(Name | dict[str, Any], "A preset, or an object of `preset` and overrides.")
    base = field_for(Base)
    title = field_for(Name)
    date = field_for(datetime.date, "The day of play. Today by default.")
    dealing = field_for(Literal["table", "service"])
    hands = field_for(HandCount, "8 by default.")
    time_limit = field_for(TimeLimit, "Seconds for each move or answer, where the service deals.")
    counted = field_for(
        bool,
        "Whether it counts towards members' seasons, records and ratings.",
        load_default=False,
    )
    members = field_for(
        tuple[Name | None, Name | None, Name | None, Name | None],
        "Makes it `counted`. For each player: a member's id, `new`, or null to go by the name.",
    )
    bots = field_for(
        tuple[SeatBot | None, SeatBot | None, SeatBot | None, SeatBot | None],
        "Makes it a practice game, where the service deals. For each seat: a bot, or null.",
    )


class NewEventsSchema(Schema):
    expected_version = field_for(Version, required=True)
    events = Typed(Events, required=True)


class TrialSchema(NewEventsSchema):
    expected_version = field_for(Version, "409 where the append would be.")


class UndoSchema(Schema):
    expected_version = field_for(Version, required=True)
    steps = field_for(Annotated[list[Ordinal], Meta(min_length=1, max_length=MAX_APPENDED_EVENTS)])


class ConfirmationSchema(Schema):
    expected_version = field_for(Version)
    seat = field_for(Seat)


class AnswersSchema(Schema):
    answers = Typed(list[GivenAnswer], required=True)


@blueprint.post("/matches")
@allow(*OFFICIALS)
@blueprint.arguments(
    NewMatchSchema, as_kwargs=True, example={"players": ["甲", "乙", "丙", "丁"], "rules": "club"}
)
@blueprint.response(201, schema_of(Created))
def create(
    match: Match,
    counted: bool,
    members: Sequence[str | None] = (),
    bots: Sequence[SeatBot | None] = (),
) -> tuple[Created, dict[str, str]]:
    """Start a match

    With `dealing: "service"` the first hand is dealt at once. In a `counted` game, a name that
    is not exactly one member's gets 409 with `questions`, until `members` says who it is.
    """
    if any(bots):
        created = create_with_bots(request_for(""), match, bots, counted or bool(members))
    elif counted or members:
        created = create_counted(installation(), caller(), match, members or [None] * 4)
    else:
        created = create_match(installation(), caller(), match)
    return created, {"Location": url_for("replay.show", match_id=created.id)}


@blueprint.post("/matches/<match_id>/events")
@allow(*PARTICIPANTS)
@blueprint.arguments(
    NewEventsSchema, as_kwargs=True, example={"expected_version": 1, "events": A_HAND}
)
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema, example=APPENDED)
def append(
    key: str | None, match_id: str, expected_version: int, events: list[PlayEvent]
) -> Appended:
    """Record events, or make a move

    At a real table an illegal move is stored and flagged, and only the recorder or a referee
    writes. Where the service deals, a seat posts one of its `legal_actions`; an illegal move gets
    a 422 whose `code` is the rule. The answer is 409 if play was added or corrected since
    `expected_version`.
    """
    return recording.record(request_for(match_id, key), expected_version, events)


@blueprint.post("/matches/<match_id>/events/preview")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(TrialSchema, as_kwargs=True, example={"events": A_HAND[:2]})
@blueprint.response(200, EffectSchema)
def preview(match_id: str, events: list[PlayEvent], expected_version: int | None = None) -> Effect:
    """See what events would do, without storing them"""
    return recording.preview(request_for(match_id), expected_version, events)


@blueprint.get("/matches/<match_id>/events")
@allow(*EVERYONE)
@blueprint.arguments(LongPollSchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(reading.EventList))
def events(match_id: str, after: int, wait: float) -> reading.EventList:
    """List the events after a step, or wait for the next"""
    return reading.events_after(opened_with_news(match_id, after, wait), after)


@blueprint.post("/matches/<match_id>/undo")
@allow(*OFFICIALS, "recorder")
@blueprint.arguments(UndoSchema, as_kwargs=True, example={"expected_version": 4})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def undo(
    key: str | None, match_id: str, expected_version: int, steps: list[int] | None = None
) -> Appended:
    """Take back your latest entry, or the steps you name

    This works until the sheet is confirmed. The undo is itself an event: nothing is erased.
    """
    return undoing.undo(request_for(match_id, key), expected_version, steps)


@blueprint.post("/matches/<match_id>/confirmations")
@allow(*PARTICIPANTS)
@blueprint.arguments(ConfirmationSchema, as_kwargs=True, example={"seat": 0})
@blueprint.arguments(IdempotencySchema, location="headers")
@blueprint.response(201, AppendedSchema)
def confirm(
    key: str | None, match_id: str, expected_version: int | None = None, seat: int | None = None
) -> Appended:
    """Confirm the sheet of a match that has ended

    A player confirms for their seat. A recorder or referee names a seat, or leaves it out for all
    four. Once all four have confirmed, only a referee can change the record.
    """
    return recording.confirm(request_for(match_id, key), expected_version, seat)


@blueprint.get("/matches/<match_id>/answers")
@allow(*OFFICIALS)
@blueprint.response(200, AnswersSchema)
def answers(match_id: str) -> dict[str, list[GivenAnswer]]:
    """List each seat's answer to each discard, where the service deals"""
    match = opened(match_id)
    match.require(policy.referees_match)
    return {"answers": live.answers_of(match).given()}
