"""What each decision cost."""

from events.members import STREAM
from service.api.blueprint import Blueprint, allow
from service.api.context import language, request_for
from service.api.fields import schema_of
from service.api.match_schemas import opened
from service.application.play_reviews import reading, trend
from service.auth.principals import EVERYONE, OFFICIALS

blueprint = Blueprint(
    "play_reviews", "What each decision of a finished hand cost, by a model's estimate."
)


@blueprint.get("/matches/<match_id>/review")
@allow(*EVERYONE)
@blueprint.response(200, schema_of(reading.PlayReview))
def match_review(match_id: str) -> reading.PlayReview:
    """Get each player's five costliest decisions, and where their result came from

    A worker reviews each finished hand once. While `status` is `working`, ask again in a second.
    """
    return reading.of_match(opened(match_id), language())


@blueprint.get("/matches/<match_id>/hands/<int:hand>/review")
@allow(*EVERYONE)
@blueprint.response(200, schema_of(reading.HandPlayReview))
def hand_review(match_id: str, hand: int) -> reading.HandPlayReview:
    """Get the value of every choice in a finished hand

    Nobody gets it for a hand in play, a referee included.
    """
    return reading.of_hand(opened(match_id), hand, language())


@blueprint.get("/members/<member_id>/trend")
@allow(*OFFICIALS, "player")
@blueprint.response(200, schema_of(trend.PlayTrend))
def member_trend(member_id: str) -> trend.PlayTrend:
    """Get what a member's play has cost, match by match

    Practice games and events that hide their standings are left out.
    """
    return trend.member_trend(request_for(STREAM), member_id)
