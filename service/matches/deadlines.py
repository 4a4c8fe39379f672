"""When each dealt table's time limit runs out. It is stored, so that a restart keeps it."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, select
from sqlmodel import Field, SQLModel, col

from replays.audit import Audit
from service.sql import now, table_of


class StoredDeadline(SQLModel, table=True):
    __tablename__ = "deadlines"

    match_id: str = Field(primary_key=True)
    due: datetime = Field(index=True)


DEADLINES = table_of(StoredDeadline)


def restart(connection: Connection, match_id: str, audit: Audit) -> None:
    """Gives whoever is to move now the full time."""
    limit = audit.transcript.match.time_limit
    if limit is None:
        return
    connection.execute(DEADLINES.delete().where(DEADLINES.c.match_id == match_id))
    if audit.fold.in_play() is not None:
        due = now() + timedelta(seconds=limit)
        connection.execute(DEADLINES.insert(), {"match_id": match_id, "due": due})


def due(connection: Connection, match_id: str) -> datetime | None:
    return connection.scalar(select(col(StoredDeadline.due)).filter_by(match_id=match_id))


def overdue(connection: Connection) -> list[str]:
    return list(connection.scalars(select(DEADLINES.c.match_id).where(DEADLINES.c.due <= now())))
