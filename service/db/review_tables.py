"""The tables of reviews of play, which a worker fills, and of practice games."""

from datetime import datetime

from sqlalchemy import BigInteger, Index
from sqlmodel import Field, SQLModel

import events.store.tables  # noqa: F401  (foreign keys name its tables)


class StoredMatchReview(SQLModel, table=True):
    """The match's `version` that its reviews and sums are complete for, and by which `method`.

    With a `due`, it is in the queue from then on. The highest `priority` goes first.
    """

    __tablename__ = "match_reviews"

    match_id: str = Field(primary_key=True, foreign_key="streams.id")
    version: int = 0
    method: str = ""
    due: datetime | None = Field(default=None, index=True)
    priority: int = 0
    started: datetime | None = None


class StoredHandReview(SQLModel, table=True):
    """`content` is a compressed `HandReview`, and `fingerprint` covers all that it rests on."""

    __tablename__ = "hand_reviews"

    match_id: str = Field(primary_key=True, foreign_key="streams.id")
    hand: int = Field(primary_key=True)
    fingerprint: str
    content: bytes


class StoredReviewSums(SQLModel, table=True):
    """Over the hands that a player sat for and the record shows whole. Points are in hundredths."""

    __tablename__ = "review_sums"

    player_id: str = Field(primary_key=True)
    match_id: str = Field(primary_key=True, foreign_key="streams.id", index=True)
    hands: int
    decisions: int
    mistakes: int
    deal: int = Field(sa_type=BigInteger)
    draws: int = Field(sa_type=BigInteger)
    play: int = Field(sa_type=BigInteger)


class StoredPracticeGame(SQLModel, table=True):
    """`owner` is a member's id or an official's author. With a `due`, a bot may have a move."""

    __tablename__ = "practice_games"
    __table_args__ = (Index("ix_practice_games_owner", "owner", "created"),)

    match_id: str = Field(primary_key=True, foreign_key="streams.id")
    owner: str
    created: datetime
    due: datetime | None = Field(index=True)
