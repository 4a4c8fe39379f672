"""The tables that hold data of their own, beside the event store's. No rebuild touches them."""

from datetime import datetime

from sqlalchemy import BigInteger, Index, Text, false
from sqlmodel import Field, SQLModel

import events.store.tables  # noqa: F401  (foreign keys name its tables)


class StoredSecret(SQLModel, table=True):
    __tablename__ = "secrets"

    name: str = Field(primary_key=True)
    value: bytes


class StoredToken(SQLModel, table=True):
    __tablename__ = "tokens"
    __table_args__ = (
        Index("ix_tokens_created", "created", "id"),
        Index("ix_tokens_role", "role", "created", "id"),
    )

    id: str = Field(primary_key=True)
    digest: str = Field(unique=True)
    role: str
    label: str
    match_id: str | None = Field(index=True)
    seat: int | None
    tournament_id: str | None = Field(index=True)
    player_id: str | None
    created: datetime
    revoked: datetime | None = Field(index=True)
    suspended: bool = Field(index=True, sa_column_kwargs={"server_default": false()})


class IdempotencyRecord(SQLModel, table=True):
    """The response to an Idempotency-Key, kept so that a retry gets it again."""

    __tablename__ = "idempotency_keys"

    stream: str = Field(primary_key=True, sa_type=Text)
    author: str = Field(primary_key=True, sa_type=Text)
    key: str = Field(primary_key=True, sa_type=Text)
    request_digest: bytes
    answer: bytes


class StoredPublication(SQLModel, table=True):
    """A match that the director has opened to the public."""

    __tablename__ = "publications"

    match_id: str = Field(primary_key=True, foreign_key="streams.id")


class StoredOrigin(SQLModel, table=True):
    """The key that signed an imported match, up to `last_step`."""

    __tablename__ = "origins"

    match_id: str = Field(primary_key=True, foreign_key="streams.id")
    public_key: str
    last_step: int


class StoredDeadline(SQLModel, table=True):
    """When the time for the next move at a dealt table runs out."""

    __tablename__ = "deadlines"

    match_id: str = Field(primary_key=True, foreign_key="streams.id")
    due: datetime = Field(index=True)


class StoredPiece(SQLModel, table=True):
    __tablename__ = "file_pieces"

    digest: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    content: bytes


class StoredJob(SQLModel, table=True):
    """A task in the outbox: `kind` names it, and `subject` holds its arguments, parted by `/`.

    `due` is when a worker may next take it, and `sent` when its last message went out. A job that
    has ended or been split has no `due`, nor has a part of a `parent` until its `turn` comes.
    """

    __tablename__ = "jobs"

    id: str = Field(primary_key=True)
    kind: str
    subject: str
    status: str = "queued"
    due: datetime | None = Field(default=None, index=True)
    holder: str | None = None
    attempts: int = 0
    progress: float = 0
    failure: bytes | None = None
    parent: str | None = Field(default=None, index=True)
    turn: int = 0
    sent: datetime | None = None


class StoredSubmission(SQLModel, table=True):
    """`fingerprint` covers the file and the options, so that a repeat finds the first."""

    __tablename__ = "submissions"
    __table_args__ = (Index("ix_submissions_created", "created", "id"),)

    id: str = Field(primary_key=True)
    fingerprint: str = Field(unique=True)
    job_id: str = Field(foreign_key="jobs.id")
    digest: str
    size: int = Field(sa_type=BigInteger)
    file_name: str | None
    options: bytes
    author: str
    created: datetime
    match_count: int


class StoredLink(SQLModel, table=True):
    """A file's matches, numbered from 0. `is_new` is false for one that was here before."""

    __tablename__ = "submission_matches"

    submission_id: str = Field(primary_key=True, foreign_key="submissions.id")
    number: int = Field(primary_key=True)
    match_id: str = Field(foreign_key="streams.id", index=True)
    is_new: bool


class StoredPart(SQLModel, table=True):
    """The matches numbered from `start` to before `stop`. Storing them empties `content`."""

    __tablename__ = "submission_parts"

    submission_id: str = Field(primary_key=True, foreign_key="submissions.id")
    start: int = Field(primary_key=True)
    stop: int
    content: bytes
