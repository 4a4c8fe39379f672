"""Which hands of a match get a review, and which stored reviews still hold."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from hashlib import sha256

import msgspec
from sqlmodel import Session, col, delete, select

from events.play import End, Incident
from events.review import Confirm, Dispute, Evidence, Photo, Recording, Ruling
from replays.match.secrecy import finished_hands
from replays.match.state import MatchState
from replays.play.review import reviewable_hands
from replays.play.review_types import HandReview
from service.application.matches.hand_limits import MAX_HAND_STEPS
from service.application.play_reviews.hands import unpacked
from service.db.review_tables import StoredHandReview, StoredReviewSums
from service.db.sql import insert_all, upsert
from service.projections.review_queue import METHOD
from service.projections.summary import has_moves

# What a ruling does to a hand is in its other entries, or in its official figure.
_BESIDE_PLAY = Confirm | Dispute | End | Evidence | Incident | Photo | Recording | Ruling


def wanted_hands(audit: MatchState) -> list[int]:
    """The finished hands that were recorded move by move."""
    finished = finished_hands(audit)
    return [
        hand
        for hand in reviewable_hands(audit)
        if hand <= finished and has_moves(audit.hands[hand - 1])
        if len(audit.record.span(hand)) <= MAX_HAND_STEPS
    ]


def fingerprint(audit: MatchState, hand: int) -> str:
    """A hash of everything that the hand's review is made from."""
    table, span = audit.hands[hand - 1], audit.record.span(hand)
    entries = audit.record.entries[span.start : span.stop]
    inputs = (
        (METHOD, audit.rules, audit.base),
        (table.is_priced, [(each.dealer, each.streak, each.empty) for each in table.stakes]),
        (list(audit.decisions.seated(hand)), list(audit.decisions.official(table))),
        [(at, type(e).__name__, e) for at, e in entries if not isinstance(e, _BESIDE_PLAY)],
    )
    return sha256(msgspec.json.encode(inputs, order="deterministic")).hexdigest()


def stored(
    session: Session, match_id: str, audit: MatchState, hands: Iterable[int]
) -> dict[int, HandReview]:
    """In order, the reviews of those of these hands that have not changed since."""
    query = (
        select(StoredHandReview.hand, StoredHandReview.fingerprint, StoredHandReview.content)
        .where(StoredHandReview.match_id == match_id, col(StoredHandReview.hand).in_(hands))
        .order_by(col(StoredHandReview.hand))
    )
    return {
        hand: unpacked(content)
        for hand, made_from, content in session.exec(query)
        if made_from == fingerprint(audit, hand)
    }


def store(session: Session, match_id: str, hand: int, made_from: str, content: bytes) -> None:
    row = {"match_id": match_id, "hand": hand, "fingerprint": made_from, "content": content}
    upsert(session, StoredHandReview, [row], ("fingerprint", "content"))


def store_sums(
    session: Session, match_id: str, audit: MatchState, reviews: Mapping[int, HandReview]
) -> None:
    """A substitute's hands are their own, whoever is credited with the result."""
    sums: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for hand, review in reviews.items():
        for seat, (player, split) in enumerate(zip(audit.ids(hand), review.splits, strict=True)):
            if player and split is not None:
                own = [each for each in review.decisions if each.seat == seat]
                sums[player].update(
                    hands=1,
                    decisions=len(own),
                    mistakes=sum(each.mistake for each in own),
                    deal=round(100 * split.deal),
                    draws=round(100 * split.draws),
                    play=round(100 * split.play),
                )
    session.exec(delete(StoredReviewSums).filter_by(match_id=match_id))
    rows = [{"match_id": match_id, "player_id": player, **each} for player, each in sums.items()]
    insert_all(session, StoredReviewSums, rows)
