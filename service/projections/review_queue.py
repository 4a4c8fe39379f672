"""Queues the review of each ended match that shows known players' moves, whenever it changes."""

from datetime import timedelta
from typing import Final

from sqlmodel import col, select

from replays.engine.version import ENGINE_VERSION
from replays.play.review_types import REVIEW_VERSION
from service.db.review_tables import StoredMatchReview
from service.db.sql import now, upsert
from service.projections.changes import Changes, MatchChange

METHOD: Final = f"{REVIEW_VERSION}.{ENGINE_VERSION}"
# Confirmations and disputes follow a match's end, and each would start the work again.
SETTLING = timedelta(seconds=60)


def project(changes: Changes) -> None:
    wanted = {
        match: change.after.summary.version
        for match, change in changes.matches.items()
        if _is_wanted(change)
    }
    if not wanted:
        return
    query = select(StoredMatchReview).where(col(StoredMatchReview.match_id).in_(wanted))
    for row in changes.session.exec(query):
        if row.due is not None or is_current(row, wanted[row.match_id]):
            del wanted[row.match_id]
    unasked = {"version": 0, "method": "", "due": now() + SETTLING, "priority": 0}
    rows = [{"match_id": match, **unasked} for match in wanted]
    upsert(changes.session, StoredMatchReview, rows, ("due", "priority"))


def is_current(row: StoredMatchReview, version: int) -> bool:
    return (row.version, row.method) == (version, METHOD)


def _is_wanted(change: MatchChange) -> bool:
    summary = change.after.summary
    return summary.ended and summary.player_ids is not None and change.after.has_moves
