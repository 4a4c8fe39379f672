"""The tables of the `results` projection, from which seasons and ratings are worked out."""

import datetime

from sqlalchemy import BigInteger, Index
from sqlmodel import Field, SQLModel


class StoredResult(SQLModel, table=True):
    """The fields of a `Result`. The order of play is by `date`, `sequence` and `result_id`."""

    __tablename__ = "results"
    __table_args__ = (Index("ix_results_player", "player_id", "date"),)

    result_id: str = Field(primary_key=True)
    player_id: str = Field(primary_key=True)
    date: datetime.date = Field(index=True)
    sequence: int = Field(sa_type=BigInteger)
    kind: str
    points: str
    score: int = Field(sa_type=BigInteger)
    place: int | None
    players: int
    penalty: int = Field(sa_type=BigInteger)
    event_id: str | None = Field(index=True)
    match_id: str | None
    totals_only: bool
    ended: bool
    provisional: bool
    ranked: bool
    hidden: bool


class StoredResultEvent(SQLModel, table=True):
    """What a result's `event_id` names: a `tournament`, a `night` or a `ledger`."""

    __tablename__ = "result_events"

    id: str = Field(primary_key=True)
    kind: str
    name: str
    hidden: bool


class StoredResultDay(SQLModel, table=True):
    """`revision` is a cache key. A change to a day's results or hands raises it above all."""

    __tablename__ = "result_days"

    date: datetime.date = Field(primary_key=True)
    revision: int = Field(sa_type=BigInteger, index=True)
