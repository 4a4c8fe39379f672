"""The store's tables. Triggers in the first migration make `streams` and `events` append-only."""

from sqlalchemy import Table
from sqlmodel import Field, SQLModel


class StoredStream(SQLModel, table=True):
    __tablename__ = "streams"

    id: str = Field(primary_key=True)
    kind: str
    created: str


class StoredRow(SQLModel, table=True):
    """The columns of `events.proof.chain.Row`, in its order."""

    __tablename__ = "events"

    stream: str = Field(primary_key=True)
    position: int = Field(primary_key=True)
    count: int
    author: str
    time: str
    salt: str
    body: bytes
    previous: str
    hash: str


class StoredAnswer(SQLModel, table=True):
    __tablename__ = "idempotency_keys"

    stream: str = Field(primary_key=True)
    author: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    request_digest: bytes
    answer: bytes


STREAMS: Table = SQLModel.metadata.tables["streams"]
EVENTS: Table = SQLModel.metadata.tables["events"]
ANSWERS: Table = SQLModel.metadata.tables["idempotency_keys"]
