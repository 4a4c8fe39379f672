"""The items that programs follow, which the next start derives, and the origins allowed."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "feed_items",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("extra", sa.Integer, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        *(
            sa.Column(name, sa.String, nullable=False)
            for name in ("cursor", "type", "at", "access")
        ),
        sa.Column("tournament_id", sa.String),
        sa.Column("match_id", sa.String),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_index("ix_feed_items_tournament", "feed_items", ["tournament_id", "number", "extra"])
    op.create_table("allowed_origins", sa.Column("origin", sa.String, primary_key=True))
