"""When each dealt table's time limit runs out. It is stored, so that a restart keeps it."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, select
from sqlmodel import Field, SQLModel, col

from events.store.statements import Write
from replays.audit import Audit
from service.sql import now, table_of


class StoredDeadline(SQLModel, table=True):
    __tablename__ = "deadlines"

    match_id: str = Field(primary_key=True)
    due: datetime = Field(index=True)


DEADLINES = table_of(StoredDeadline)
_CLEAR = "DELETE FROM deadlines WHERE match_id = ?"
_SET = (
    "INSERT INTO deadlines (match_id, due) VALUES (?, ?) "
    "ON CONFLICT (match_id) DO UPDATE SET due = excluded.due"
)


def restarting(match_id: str, audit: Audit) -> list[Write]:
    """Gives whoever is to move now the full time."""
    limit = audit.transcript.match.time_limit
    if limit is None:
        return []
    if audit.fold.in_play() is None:
        return [(_CLEAR, (match_id,))]
    due = now() + timedelta(seconds=limit)
    return [(_SET, (match_id, due.isoformat(" ", "microseconds")))]  # as both databases read it


def due(connection: Connection, match_id: str) -> datetime | None:
    return connection.scalar(select(col(StoredDeadline.due)).filter_by(match_id=match_id))


def overdue(connection: Connection) -> list[str]:
    return list(connection.scalars(select(DEADLINES.c.match_id).where(DEADLINES.c.due <= now())))
