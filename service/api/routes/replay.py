"""Reading a match: its report, its steps, a hand's explanation and its export."""

from urllib.parse import urlencode

from flask import Response, request

from events.play import MAX_MATCH_EVENTS
from replays.views.explanation_types import Explanation
from replays.views.report import report
from replays.views.report_types import Report
from replays.views.step_state import Linker
from replays.views.step_state_types import State
from service.api.blueprint import API_PREFIX, Blueprint, allow
from service.api.context import installation, language, request_for
from service.api.fields import schema_of, whole
from service.api.long_polling import LongPollSchema, opened_with_news
from service.api.match_schemas import PerspectiveSchema, opened
from service.api.routes.transfers import attachment
from service.application.matches import reading, stepping
from service.application.matches.listing import as_seen
from service.application.matches.publishing import set_published
from service.application.matches.reading import Perspective
from service.auth.principals import EVERYONE
from service.projections import catalog

blueprint = Blueprint("replay", "Reports, replays, explanations and exports.")

_KEPT_IN_LINKS = ("seat", "view", "version", "rules", "base", "lang")
REPORT = {
    "verdict": "flagged",
    "provisional": True,
    "rules": "club",
    "house_rules": {},
    "base": 1,
    "title": None,
    "players": ["甲", "乙", "丙", "丁"],
    "version": 2,
    "ended": True,
    "voided": False,
    "confirmed": [],
    "totals": [9, -3, -3, -2],
    "official_totals": [9, -3, -3, -2],
    "hands": [],
    "findings": [
        {
            "id": "score_mismatch-2",
            "code": "score_mismatch",
            "hand": None,
            "step": 2,
            "index": 0,
            "seat": None,
            "message": "The totals 甲 +9, 乙 -3, 丙 -3, 丁 -2 do not sum to zero. (step 2)",
            "rule": "The written score must be what the rules give.",
            "place": None,
            "settled_by": None,
        }
    ],
    "incidents": [],
    "disputes": [],
    "rulings": [],
    "unchecked": ["hands"],
    "notes": [],
}


class SeatedSchema(PerspectiveSchema):
    seat = whole(0, 3, "Show only what this seat saw.")


class StateQuerySchema(SeatedSchema):
    commands = {"perspective": Perspective, "spot": stepping.Spot}

    step = whole(description="The latest by default.")
    inserted = whole(0, MAX_MATCH_EVENTS, "Of a move that a ruling put in.", data_key="index")
    hand = whole(description="Instead of `step`.")
    turn = whole(description="With `hand`. Turn 1 is the dealer's first.")


class NewStepsQuerySchema(SeatedSchema, LongPollSchema):
    class Meta:
        exclude = ("version",)


def _linker(match_id: str) -> Linker:
    kept = [pair for pair in request.args.items() if pair[0] in _KEPT_IN_LINKS]
    path, rest = f"{API_PREFIX}/matches/{match_id}/state", f"&{urlencode(kept)}" if kept else ""
    return lambda step, index: f"{path}?step={step}{f'&index={index}' if index else ''}{rest}"


@blueprint.get("/matches/<match_id>")
@allow(*EVERYONE)
@blueprint.response(200, schema_of(catalog.MatchSummary))
def show(match_id: str) -> catalog.MatchSummary:
    """Get a match's players and standing"""
    return as_seen(opened(match_id))


@blueprint.get("/matches/<match_id>/report")
@allow(*EVERYONE)
@blueprint.arguments(PerspectiveSchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(Report), example=REPORT)
def get_report(match_id: str, perspective: Perspective) -> Report:
    """Get the verdict, each hand's score and the findings

    It is folded from the events on every request, so it is never stale.
    """
    return report(reading.audit_from(opened(match_id), perspective), language())


@blueprint.get("/matches/<match_id>/state")
@allow(*EVERYONE)
@blueprint.arguments(StateQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(State))
def state(
    match_id: str, perspective: Perspective, spot: stepping.Spot, seat: int | None = None
) -> State:
    """Get the table at a step, or at a hand and a turn"""
    match = opened(match_id)
    return stepping.state(
        installation(), match, perspective, spot, seat, language(), _linker(match_id)
    )


@blueprint.get("/matches/<match_id>/hands/<int:hand>")
@allow(*EVERYONE)
@blueprint.arguments(SeatedSchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(stepping.HandSteps))
def hand_steps(
    match_id: str, hand: int, perspective: Perspective, seat: int | None = None
) -> stepping.HandSteps:
    """Get every step of a hand at once, with its explanation

    Hand 0 is the steps before the first hand.
    """
    return stepping.hand_steps(
        opened(match_id), perspective, hand, seat, language(), _linker(match_id)
    )


@blueprint.get("/matches/<match_id>/steps")
@allow(*EVERYONE)
@blueprint.arguments(NewStepsQuerySchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(stepping.NewSteps))
def new_steps(
    match_id: str, perspective: Perspective, after: int, wait: float, seat: int | None = None
) -> stepping.NewSteps:
    """Get the table after each move since a version, or wait for the next"""
    match = opened_with_news(match_id, after, wait)
    return stepping.new_steps(
        installation(), match, perspective, after, seat, language(), _linker(match_id)
    )


@blueprint.get("/matches/<match_id>/hands/<int:hand>/explanation")
@allow(*EVERYONE)
@blueprint.arguments(PerspectiveSchema, as_kwargs=True, location="query")
@blueprint.response(200, schema_of(Explanation))
def explanation(match_id: str, hand: int, perspective: Perspective) -> Explanation:
    """Explain a hand's score, and the likely slip where the table's differs"""
    audit = reading.audit_from(opened(match_id), perspective)
    return reading.explanation(audit, hand, language())


@blueprint.get("/matches/<match_id>/export")
@allow(*EVERYONE)
@blueprint.response(200, {"type": "string"}, content_type="text/plain")
def export(match_id: str) -> Response:
    """Download the signed record, which `caishen verify` checks with no server

    For anyone but a referee it ends with the last finished hand.
    """
    content = reading.export(installation(), opened(match_id))
    return attachment(content, f"match-{match_id}.jsonl", "text/plain")


@blueprint.put("/matches/<match_id>/publication")
@allow("director")
@blueprint.response(204)
def publish(match_id: str) -> None:
    """Let anyone read the match's finished hands"""
    set_published(request_for(match_id), True)


@blueprint.delete("/matches/<match_id>/publication")
@allow("director")
@blueprint.response(204)
def withdraw(match_id: str) -> None:
    """Close the match to the public again"""
    set_published(request_for(match_id), False)
