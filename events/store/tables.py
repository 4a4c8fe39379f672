"""The event store's tables. Triggers in the migrations make all three append-only."""

from typing import Any

from sqlalchemy import Index, Table, Text, select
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


class StoredFeedEntry(SQLModel, table=True):
    """The columns of `events.store.feed.FeedEntry`."""

    __tablename__ = "feed"
    __table_args__ = (Index("ix_feed_stream", "stream", "last_step"),)

    position: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    stream: str = Field(foreign_key="streams.id", sa_type=Text)
    first_step: int
    last_step: int


STREAMS: Table = SQLModel.metadata.tables["streams"]
ROWS: Table = SQLModel.metadata.tables["events"]
FEED: Table = SQLModel.metadata.tables["feed"]
# The option lets a driver fetch the bodies as they are, where it would have them encoded as text.
BINARY_RESULTS = "binary_results"
AS_BINARY: dict[str, Any] = {BINARY_RESULTS: True}
ALL_ROWS = select(ROWS).execution_options(**AS_BINARY)
