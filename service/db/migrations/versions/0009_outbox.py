"""When a job's task was last sent."""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.alter_column("jobs", "advanced", new_column_name="sent")
