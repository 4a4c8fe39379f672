"""A projection of every known player's result in every hand, from which records are summed."""

from collections.abc import Collection

from msgspec.structs import asdict
from sqlmodel import Session, col, delete, func, select

from replays.tournament.records import BestHand, HandRecord
from service.db.projection_tables import StoredHandResult as Hand
from service.db.projection_tables import StoredMatch
from service.db.sql import insert_all
from service.projections.changes import Changes


def project(changes: Changes) -> None:
    for match, change in changes.matches.items():
        before, after = change.before and change.before.hands, change.after.hands
        if before == after or not change.after.summary.player_ids:
            continue
        kept = len(before) if before and after[: len(before)] == before else 0
        if not kept:
            changes.session.exec(delete(Hand).filter_by(match_id=match))
        insert_all(changes.session, Hand, [{"match_id": match, **asdict(h)} for h in after[kept:]])


def record_of(session: Session, player_id: str, tournament_ids: Collection[str]) -> HandRecord:
    """A player's record in these tournaments. Its best hand has no name yet."""
    counted = (
        col(Hand.player_id) == player_id,
        col(Hand.match_id) == StoredMatch.id,
        func.coalesce(StoredMatch.tournament_id, "").in_(tournament_ids),  # not by that index
    )
    flags = (Hand.won, Hand.has_pattern, Hand.baotou, Hand.floated, Hand.liable)
    lost = func.coalesce(func.sum(Hand.gain).filter(col(Hand.liable)), 0)
    sums = select(func.count(), lost).add_columns(*(func.count().filter(col(f)) for f in flags))
    totals = session.connection().execute(sums.where(*counted)).one()
    hands, lost_as_liable, wins, known, baotou, floats, liable = totals
    best = session.exec(
        select(Hand)
        .where(*counted, col(Hand.won))
        .order_by(col(Hand.multiplier).desc(), col(Hand.gain).desc(), Hand.match_id, col(Hand.hand))
        .limit(1)
    ).first()
    return HandRecord(
        hands=hands,
        wins=wins,
        known_wins=known,
        baotou=baotou,
        floats=floats,
        win_rate=wins / hands if hands else None,
        baotou_rate=baotou / known if known else None,
        float_rate=floats / known if known else None,
        best_hand=None
        if best is None
        else BestHand(best.match_id, best.hand, None, best.multiplier, best.gain),
        liable_hands=liable,
        liability_paid=-int(lost_as_liable),
    )
