"""When each dealt table's time limit runs out. It is stored, so that a restart keeps it."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, select
from sqlmodel import Field, SQLModel, col

from events.store.statements import Write, fetch
from replays.match.state import MatchState
from service.db.sql import now


class StoredDeadline(SQLModel, table=True):
    __tablename__ = "deadlines"

    match_id: str = Field(primary_key=True)
    due: datetime = Field(index=True)


_CLEAR = "DELETE FROM deadlines WHERE match_id = ?"
_OVERDUE = "SELECT match_id FROM deadlines WHERE due <= ?"
_SET = (
    "INSERT INTO deadlines (match_id, due) VALUES (?, ?) "
    "ON CONFLICT (match_id) DO UPDATE SET due = excluded.due"
)


def restarting(match_id: str, audit: MatchState) -> list[Write]:
    """Gives whoever is to move now the full time."""
    limit = audit.transcript.match.time_limit
    if limit is None:
        return []
    if audit.fold.in_play() is None:
        return [(_CLEAR, (match_id,))]
    due = now() + timedelta(seconds=limit)
    return [(_SET, (match_id, _written(due)))]


def due(connection: Connection, match_id: str) -> datetime | None:
    return connection.scalar(select(col(StoredDeadline.due)).filter_by(match_id=match_id))


def overdue(connection: Connection) -> list[str]:
    return [match_id for (match_id,) in fetch(connection, _OVERDUE, _written(now()))]


def _written(time: datetime) -> str:
    """As both databases read it."""
    return time.isoformat(" ", "microseconds")
