"""The store's tables. Triggers in the first migration make `streams` and `events` append-only."""

from sqlalchemy import Table, Text
from sqlmodel import Field, SQLModel


class StoredStream(SQLModel, table=True):
    __tablename__ = "streams"

    id: str = Field(primary_key=True, sa_type=Text)
    kind: str = Field(sa_type=Text)
    created: str = Field(sa_type=Text)


class StoredRow(SQLModel, table=True):
    """The columns of `events.proof.chain.Row`, in its order."""

    __tablename__ = "events"

    stream: str = Field(primary_key=True, sa_type=Text)
    position: int = Field(primary_key=True)
    count: int
    author: str = Field(sa_type=Text)
    time: str = Field(sa_type=Text)
    salt: str = Field(sa_type=Text)
    body: bytes
    previous: str = Field(sa_type=Text)
    hash: str = Field(sa_type=Text)


class StoredAnswer(SQLModel, table=True):
    __tablename__ = "idempotency_keys"

    stream: str = Field(primary_key=True, sa_type=Text)
    author: str = Field(primary_key=True, sa_type=Text)
    key: str = Field(primary_key=True, sa_type=Text)
    request_digest: bytes
    answer: bytes


STREAMS: Table = SQLModel.metadata.tables["streams"]
