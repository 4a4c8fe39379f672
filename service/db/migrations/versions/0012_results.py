"""Every player's results in one table, which the next start's rebuild fills in."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

FLAGS = ("totals_only", "ended", "provisional", "ranked", "hidden")


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("result_id", sa.String, primary_key=True),
        sa.Column("player_id", sa.String, primary_key=True),
        sa.Column("date", sa.Date, nullable=False, index=True),
        sa.Column("sequence", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("points", sa.String, nullable=False),
        sa.Column("score", sa.BigInteger, nullable=False),
        sa.Column("place", sa.Integer),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("penalty", sa.BigInteger, nullable=False),
        sa.Column("event_id", sa.String, index=True),
        sa.Column("match_id", sa.String),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in FLAGS),
    )
    op.create_index("ix_results_player", "results", ["player_id", "date"])
    op.create_table(
        "result_events",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False),
    )
    op.create_table(
        "result_days",
        sa.Column("date", sa.Date, primary_key=True),
        sa.Column("revision", sa.BigInteger, nullable=False, index=True),
    )
