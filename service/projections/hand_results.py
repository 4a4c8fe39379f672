"""A projection of each known player's hand results in each match, from which records are summed."""

from collections.abc import Collection

from msgspec.structs import asdict
from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, func, insert, select

from replays.tournament.records import BestHand, HandRecord
from service.db.projection_tables import StoredHandResults as Results
from service.db.projection_tables import StoredMatch
from service.projections.changes import Changes

_SUMMED = ("hands", "wins", "known_wins", "baotou", "floats", "liable_hands", "liability_paid")
_ADD = (
    insert(Results)
    .values(
        tournament_id=select(StoredMatch.tournament_id)
        .filter_by(id=bindparam("match"))
        .scalar_subquery()
    )
    .inline()
)
_COUNTED = (
    col(Results.player_id) == bindparam("player"),
    col(Results.tournament_id).in_(bindparam("tournaments", expanding=True)),
)
_SUMS = select(*(func.sum(getattr(Results, name)) for name in _SUMMED)).where(*_COUNTED)
_BEST = (
    select(Results)
    .where(*_COUNTED, Results.wins > 0)
    .order_by(col(Results.best_multiplier).desc(), col(Results.best_score).desc(), Results.match_id)
    .limit(1)
)


def project(changes: Changes) -> None:
    changed = {
        match: change.after.hands
        for match, change in changes.matches.items()
        if change.after.summary.player_ids
        and (change.before is None or change.before.hands != change.after.hands)
    }
    if changed:
        changes.session.exec(delete(Results).where(col(Results.match_id).in_(changed)))
    if rows := [{"match_id": m, "match": m, **asdict(r)} for m in changed for r in changed[m]]:
        changes.session.connection().execute(_ADD, rows)


def record_of(session: Session, player_id: str, tournament_ids: Collection[str]) -> HandRecord:
    """A player's record in these tournaments. Its best hand has no name yet."""
    counted = {"player": player_id, "tournaments": tournament_ids}
    sums = session.connection().execute(_SUMS, counted).one()
    hands, wins, known, baotou, floats, liable, paid = (int(each or 0) for each in sums)
    best = session.exec(_BEST, params=counted).first()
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
        else BestHand(best.match_id, best.best_hand, None, best.best_multiplier, best.best_score),
        liable_hands=liable,
        liability_paid=paid,
    )
