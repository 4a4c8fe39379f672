"""The members' projection. The next start's rebuild enrols everybody who was ever entered."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "members",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("person_id", sa.String, nullable=False, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("number", sa.String),
        sa.Column("team", sa.String),
        sa.Column("spellings", sa.LargeBinary, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
    )
