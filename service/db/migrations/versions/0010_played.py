"""Lists matches by their day of play, which the next start's rebuild of the catalog fills in."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

FILTERS = ("tournament_id", "submission_id", "published", "provisional", "verdict", "rules")


def upgrade() -> None:
    time, epoch = sa.DateTime(timezone=True), "1970-01-01 00:00:00"
    op.add_column("matches", sa.Column("played", time, nullable=False, server_default=epoch))
    op.drop_index("ix_matches_created")
    op.create_index("ix_matches_played", "matches", ["played", "id"])
    for column in FILTERS:
        op.drop_index(f"ix_matches_{column}")
        op.create_index(f"ix_matches_{column}", "matches", [column, "played", "id"])
    op.alter_column("match_players", "created", new_column_name="played")
