"""The list of seasons, derived from their streams."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.create_table(
        "seasons",
        sa.Column("id", sa.String, sa.ForeignKey("streams.id"), primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("first", sa.Date, nullable=False),
        sa.Column("last", sa.Date, nullable=False),
        sa.Column("published", sa.Boolean, nullable=False),
    )
