"""When each dealt table's time limit runs out. It is stored, so that a restart keeps it."""

from datetime import datetime, timedelta

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select

from service.application.aggregates.match import LoadedMatch
from service.db.database import Database
from service.db.sql import now, upsert
from service.db.tables import StoredDeadline

_OVERDUE = select(StoredDeadline.match_id).where(col(StoredDeadline.due) <= bindparam("now"))


def restart(session: Session, match: LoadedMatch) -> None:
    """Gives whoever is to move now the full time."""
    limit = match.audit.transcript.match.time_limit
    if limit is None:
        return
    if match.audit.fold.in_play() is None or match.audit.fold.lacks_a_player():
        session.exec(delete(StoredDeadline).filter_by(match_id=match.stream))
    else:
        row = {"match_id": match.stream, "due": now() + timedelta(seconds=limit)}
        upsert(session, StoredDeadline, [row], ["due"])


def due(session: Session, match_id: str) -> datetime | None:
    return session.exec(select(StoredDeadline.due).filter_by(match_id=match_id)).first()


def overdue(database: Database) -> list[str]:
    return [match_id for (match_id,) in database.rows(_OVERDUE, now=now())]
