"""A restore suspends every token until the director has reviewed it."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    suspended = sa.Column("suspended", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("tokens", suspended)
    op.create_index("ix_tokens_suspended", "tokens", ["suspended"])
