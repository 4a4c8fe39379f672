"""A file's matches, read and sealed, waiting in parts for any worker to verify and store."""

from sqlalchemy import Connection, select
from sqlmodel import Field, SQLModel

from events.store.statements import fetch
from service.application.imports.preparing import Part
from service.db.sql import table_of


class StoredPart(SQLModel, table=True):
    """The matches numbered from `start` to before `stop`. Storing them empties `content`."""

    __tablename__ = "submission_parts"

    submission_id: str = Field(primary_key=True)
    start: int = Field(primary_key=True)
    stop: int
    content: bytes


PARTS = table_of(StoredPart)
_FIND = "SELECT start, stop, content FROM submission_parts WHERE submission_id = ? AND start = ?"


def add(connection: Connection, submission_id: str, part: Part) -> None:
    connection.execute(PARTS.insert(), {"submission_id": submission_id, **part._asdict()})


def spans(connection: Connection, submission_id: str) -> list[range]:
    query = select(PARTS.c.start, PARTS.c.stop).filter_by(submission_id=submission_id)
    return [range(*row) for row in connection.execute(query.order_by(PARTS.c.start))]


def find(connection: Connection, submission_id: str, start: int) -> Part:
    [columns] = fetch(connection, _FIND, submission_id, start)
    return Part(*columns)


def empty(connection: Connection, submission_id: str, start: int) -> None:
    this = PARTS.update().filter_by(submission_id=submission_id, start=start)
    connection.execute(this.values(content=b""))


def discard(connection: Connection, submission_id: str) -> None:
    connection.execute(PARTS.delete().filter_by(submission_id=submission_id))
