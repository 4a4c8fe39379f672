"""The process manager that tells the bots when their table has changed."""

from sqlmodel import col, update

from replays.match.practice import has_bots
from service.application.unit_of_work import UnitOfWork
from service.db.review_tables import StoredPracticeGame
from service.db.sql import now
from service.projections.changes import Changes


def wake_bots(work: UnitOfWork, changes: Changes) -> None:
    if tables := [
        match
        for match, change in changes.matches.items()
        if (summary := change.after.summary).dealing == "service" and not summary.ended
        if has_bots(summary.participant_ids)
    ]:
        games = update(StoredPracticeGame).where(col(StoredPracticeGame.match_id).in_(tables))
        work.session.exec(games.values(due=now()))
