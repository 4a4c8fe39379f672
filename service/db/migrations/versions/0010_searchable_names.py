"""Each match's names in one column, so that the list finds any part of one."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

PREFIX = "name:"


def upgrade() -> None:
    op.add_column("matches", sa.Column("names", sa.String, nullable=False, server_default=""))
    matches = sa.table("matches", sa.column("id"), sa.column("names"))
    players = sa.table("match_players", sa.column("match_id"), sa.column("player", sa.String))
    name = sa.func.substr(players.c.player, len(PREFIX) + 1)
    names = sa.select(sa.func.aggregate_strings(name, " ")).where(
        players.c.match_id == matches.c.id, players.c.player.startswith(PREFIX)
    )
    op.execute(matches.update().values(names=sa.func.coalesce(names.scalar_subquery(), "")))
