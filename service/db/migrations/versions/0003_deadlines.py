"""The time limits of tables that the service deals."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "deadlines",
        sa.Column("match_id", sa.String, primary_key=True),
        sa.Column("due", sa.DateTime(timezone=True), nullable=False, index=True),
    )
