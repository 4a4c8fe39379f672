"""How a member's play has gone, from the stored sums of their reviewed matches."""

import datetime
from typing import Any

from msgspec import Struct
from sqlmodel import col, func
from sqlmodel.sql.expression import Select

from service.application.context import CommandContext
from service.application.members.authorised import visit_member
from service.application.play_reviews.queueing import has_result
from service.db.projection_tables import StoredMatch
from service.db.result_tables import StoredResult
from service.db.review_tables import StoredMatchReview, StoredReviewSums
from service.projections.review_queue import METHOD

MAX_LISTED = 60
_SUMMED = ("hands", "decisions", "mistakes", "deal", "draws", "play")


class ReviewSums(Struct):
    """`deal`, `draws` and `play` are in points, and add up to the score of these `hands`."""

    hands: int
    decisions: int
    mistakes: int
    deal: float
    draws: float
    play: float


class ReviewedMatch(Struct):
    match: str
    date: datetime.date
    sums: ReviewSums


class PlayTrend(Struct):
    """`total` is over all `reviewed` matches, and `matches` has the latest 60, oldest first."""

    reviewed: int
    total: ReviewSums
    matches: list[ReviewedMatch]


def member_trend(request: CommandContext, member: str) -> PlayTrend:
    """A match that has changed since its review is left out until it has been reviewed again."""
    ids = visit_member(request, member).ids_of(member)
    match_id, played = col(StoredMatch.id), col(StoredMatch.played)
    query = (
        Select[*tuple[Any, ...]](
            match_id, played, *(func.sum(getattr(StoredReviewSums, name)) for name in _SUMMED)
        )
        .join_from(StoredReviewSums, StoredMatch, match_id == StoredReviewSums.match_id)
        .join(StoredMatchReview, match_id == StoredMatchReview.match_id)
        .where(
            col(StoredReviewSums.player_id).in_(ids),
            col(StoredMatchReview.version) == StoredMatch.version,
            col(StoredMatchReview.method) == METHOD,
            has_result(match_id, col(StoredResult.ended).is_(True), ~col(StoredResult.hidden)),
        )
        .group_by(match_id, played)
        .order_by(played, match_id)
    )
    with request.installation.database.read() as session:
        rows = session.connection().execute(query).all()
    listed = [
        ReviewedMatch(match, when.astimezone(datetime.UTC).date(), _sums(*map(int, figures)))
        for match, when, *figures in rows[-MAX_LISTED:]
    ]
    total = (sum(int(row[2 + at]) for row in rows) for at in range(len(_SUMMED)))
    return PlayTrend(len(rows), _sums(*total), listed)


def _sums(
    hands: int, decisions: int, mistakes: int, deal: int, draws: int, play: int
) -> ReviewSums:
    return ReviewSums(hands, decisions, mistakes, deal / 100, draws / 100, play / 100)
