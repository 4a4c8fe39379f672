"""The tables that projections write. All of them can be rebuilt from the feed."""

from datetime import date, datetime

from sqlalchemy import BigInteger, Index
from sqlmodel import Field, SQLModel

import events.store.tables  # noqa: F401  (foreign keys name its tables)

# Narrowest first. Each has an index that lists its matches in order.
MATCH_FILTERS = ("tournament_id", "submission_id", "published", "provisional", "verdict", "rules")


class Checkpoint(SQLModel, table=True):
    """How far in the feed a projection has come, and which version of it wrote its rows.

    `engine` is the engine version of its last complete build.
    """

    __tablename__ = "checkpoints"

    name: str = Field(primary_key=True)
    version: str
    engine: int
    position: int


class StoredMember(SQLModel, table=True):
    """`id` is a player id. `person_id` is the member that it is merged into in the end, or itself.

    `spellings` is a JSON list. A `removed` member keeps their row, for whatever names them.
    """

    __tablename__ = "members"

    id: str = Field(primary_key=True)
    person_id: str = Field(index=True)
    name: str
    number: str | None
    team: str | None
    spellings: bytes
    removed: bool


class StoredMatch(SQLModel, table=True):
    """`summary` is a `FoldedSummary`, and `names` the players' names as they are searched.

    `played` orders lists: the day of play at the local time of day of `created`, labelled UTC.
    """

    __tablename__ = "matches"
    __table_args__ = (
        Index("ix_matches_played", "played", "id"),
        *(Index(f"ix_matches_{name}", name, "played", "id") for name in MATCH_FILTERS),
    )

    id: str = Field(primary_key=True, foreign_key="streams.id")
    created: datetime
    played: datetime = Field(sa_column_kwargs={"server_default": "1970-01-01 00:00:00"})
    version: int
    verdict: str
    provisional: bool
    rules: str
    summary: bytes
    submission_id: str | None
    tournament_id: str | None
    published: bool
    names: str = Field(sa_column_kwargs={"server_default": ""})


class StoredPlayer(SQLModel, table=True):
    """Finds a match by one of its players' names or ids."""

    __tablename__ = "match_players"
    __table_args__ = (Index("ix_match_players_player", "player", "played", "match_id"),)

    match_id: str = Field(primary_key=True, foreign_key="matches.id")
    player: str = Field(primary_key=True)
    played: datetime


class StoredHandResults(SQLModel, table=True):
    """The fields of a `HandResults`. `tournament_id` is the match's, so that sums need no join."""

    __tablename__ = "hand_results"
    __table_args__ = ({"sqlite_with_rowid": False},)  # so a player's rows lie together

    player_id: str = Field(primary_key=True)
    match_id: str = Field(primary_key=True, foreign_key="matches.id", index=True)
    tournament_id: str | None
    hands: int
    wins: int
    known_wins: int
    baotou: int
    floats: int
    liable_hands: int
    liability_paid: int = Field(sa_type=BigInteger)
    best_hand: int
    best_multiplier: int = Field(sa_type=BigInteger)
    best_score: int = Field(sa_type=BigInteger)


class StoredTournament(SQLModel, table=True):
    """`revision` is a cache key, drawn anew whenever the tournament or one of its results moves."""

    __tablename__ = "tournaments"

    id: str = Field(primary_key=True, foreign_key="streams.id")
    created: datetime = Field(index=True)
    name: str
    published: bool
    finished: bool
    hides_standings: bool
    revision: str


class StoredNight(SQLModel, table=True):
    """A tournament stream that is a club night. `played` orders lists, as a match's does."""

    __tablename__ = "nights"

    id: str = Field(primary_key=True, foreign_key="tournaments.id")
    day: date
    played: datetime = Field(index=True)
    closed: bool


class StoredEntrant(SQLModel, table=True):
    __tablename__ = "entrants"

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id")
    player_id: str = Field(primary_key=True, index=True)
    name: str
    name_key: str = Field(index=True)
    tag: str | None
    team: str | None


class StoredPlacing(SQLModel, table=True):
    """A player's line in the standings of a tournament that has no round in play."""

    __tablename__ = "placings"

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id")
    player_id: str = Field(primary_key=True)
    rank: int | None
    ranked: int
    points: float
    score: int = Field(sa_type=BigInteger)
    firsts: int
    seconds: int
    thirds: int
    fourths: int


class StoredSeason(SQLModel, table=True):
    """A season that has not been removed, from its `first` day to its `last`."""

    __tablename__ = "seasons"

    id: str = Field(primary_key=True, foreign_key="streams.id")
    name: str
    first: date
    last: date
    published: bool
