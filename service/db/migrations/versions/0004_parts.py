"""Jobs that are split into parts, and the parts of a submitted file."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("jobs", sa.Column("parent", sa.String))
    op.add_column("jobs", sa.Column("turn", sa.Integer, nullable=False, server_default="0"))
    op.add_column("jobs", sa.Column("advanced", sa.DateTime(timezone=True)))
    op.create_index("ix_jobs_parent", "jobs", ["parent"])
    op.add_column(
        "submissions", sa.Column("match_count", sa.Integer, nullable=False, server_default="0")
    )
    op.create_table(
        "submission_parts",
        sa.Column("submission_id", sa.String, primary_key=True),
        sa.Column("start", sa.Integer, primary_key=True),
        sa.Column("stop", sa.Integer, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
