"""The signing key, tokens, the catalog of matches, uploaded files, submissions and jobs."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

TIME = sa.DateTime(timezone=True)
CATALOG_FILTERS = ("verdict", "provisional", "rules", "submission_id", "tournament_id", "published")


def upgrade() -> None:
    _access()
    _catalog()
    _submissions()


def _access() -> None:
    op.create_table(
        "secrets",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("digest", sa.String, nullable=False, unique=True),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("match_id", sa.String, index=True),
        sa.Column("seat", sa.Integer),
        sa.Column("tournament_id", sa.String, index=True),
        sa.Column("player_id", sa.String),
        sa.Column("created", TIME, nullable=False),
        sa.Column("revoked", TIME),
    )
    op.create_index("ix_tokens_created", "tokens", ["created", "id"])
    op.create_index("ix_tokens_role", "tokens", ["role", "created", "id"])
    op.create_table("publications", sa.Column("match_id", sa.String, primary_key=True))


def _catalog() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created", TIME, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("verdict", sa.String, nullable=False),
        sa.Column("provisional", sa.Boolean, nullable=False),
        sa.Column("rules", sa.String, nullable=False),
        sa.Column("summary", sa.LargeBinary, nullable=False),
        sa.Column("submission_id", sa.String),
        sa.Column("tournament_id", sa.String),
        sa.Column("published", sa.Boolean, nullable=False),
    )
    op.create_index("ix_matches_created", "matches", ["created", "id"])
    for column in CATALOG_FILTERS:
        op.create_index(f"ix_matches_{column}", "matches", [column, "created", "id"])
    op.create_table(
        "match_players",
        sa.Column("match_id", sa.String, primary_key=True),
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("created", TIME, nullable=False),
    )
    op.create_index("ix_match_players_player", "match_players", ["player", "created", "match_id"])


def _submissions() -> None:
    op.create_table(
        "file_pieces",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "jobs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("due", TIME, index=True),
        sa.Column("holder", sa.String),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("progress", sa.Float, nullable=False),
        sa.Column("failure", sa.LargeBinary),
    )
    op.create_table(
        "submissions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("fingerprint", sa.String, nullable=False, unique=True),
        sa.Column("job_id", sa.String, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("file_name", sa.String),
        sa.Column("options", sa.LargeBinary, nullable=False),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("created", TIME, nullable=False),
    )
    op.create_index("ix_submissions_created", "submissions", ["created", "id"])
    op.create_table(
        "submission_matches",
        sa.Column("submission_id", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("match_id", sa.String, nullable=False),
        sa.Column("is_new", sa.Boolean, nullable=False),
    )
