"""A projection of each known player's hand results in each match, from which records are summed."""

from collections.abc import Collection, Sequence

from msgspec.structs import asdict
from sqlalchemy import bindparam
from sqlmodel import Session, case, col, delete, exists, func, insert, select

from replays.tournament.records import BestHand, HandRecord
from service.db.projection_tables import StoredHandResults as Results
from service.db.projection_tables import StoredMatch, StoredTournament
from service.db.result_tables import StoredResult
from service.projections import results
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
_IS_OWN = col(Results.player_id).in_(bindparam("players", expanding=True))
_COUNTED = (_IS_OWN, col(Results.tournament_id).in_(bindparam("tournaments", expanding=True)))
_IS_OPEN = case(
    (
        col(Results.tournament_id).is_(None),
        exists().where(col(StoredResult.result_id) == Results.match_id),
    ),
    else_=col(Results.tournament_id).not_in(
        select(StoredTournament.id).filter_by(hides_standings=True)
    ),
)
SUMS = [func.sum(getattr(Results, name)) for name in _SUMMED]
_ALL_SUMS = select(*SUMS)
_ALL_BEST = (
    select(Results)
    .where(Results.wins > 0)
    .order_by(col(Results.best_multiplier).desc(), col(Results.best_score).desc(), Results.match_id)
    .limit(1)
)
_SUMS, _BEST = _ALL_SUMS.where(*_COUNTED), _ALL_BEST.where(*_COUNTED)
_OPEN_SUMS, _OPEN_BEST = _ALL_SUMS.where(_IS_OWN, _IS_OPEN), _ALL_BEST.where(_IS_OWN, _IS_OPEN)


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
    # The club's sums are kept by day, and a hand can change without moving any score.
    if amended := [match for match in changed if changes.matches[match].before]:
        results.revise_days_of(changes.session, amended)


def record_of(
    session: Session, player_ids: Collection[str], tournament_ids: Collection[str]
) -> HandRecord:
    """One person's record in these tournaments. Its best hand has no name yet."""
    counted = {"players": player_ids, "tournaments": tournament_ids}
    sums = session.connection().execute(_SUMS, counted).one()
    return record_from(sums, session.exec(_BEST, params=counted).first())


def open_record(session: Session, player_ids: Collection[str]) -> HandRecord:
    """Over every event that does not hide its standings, and the casual games that count."""
    own = {"players": player_ids}
    sums = session.connection().execute(_OPEN_SUMS, own).one()
    return record_from(sums, session.exec(_OPEN_BEST, params=own).first())


def record_from(sums: Sequence[int | None], best: Results | None = None) -> HandRecord:
    hands, wins, known, baotou, floats, liable, paid = (int(each or 0) for each in sums)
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
