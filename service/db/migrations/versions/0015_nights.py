"""The projection that lists club nights."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "nights",
        sa.Column("id", sa.String, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("played", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("closed", sa.Boolean, nullable=False),
    )
