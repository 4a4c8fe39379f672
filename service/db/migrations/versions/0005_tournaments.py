"""The lists of tournaments and of their players, both derived from the streams."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("published", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("revision", sa.String, nullable=False),
    )
    op.create_table(
        "entrants",
        sa.Column("tournament_id", sa.String, primary_key=True),
        sa.Column("player_id", sa.String, primary_key=True, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("name_key", sa.String, nullable=False, index=True),
        sa.Column("tag", sa.String),
        sa.Column("team", sa.String),
    )
