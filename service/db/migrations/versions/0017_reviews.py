"""Reviews of play, and practice games."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def _match_id(index: bool = False) -> sa.Column[str]:
    return sa.Column(
        "match_id", sa.String, sa.ForeignKey("streams.id"), primary_key=True, index=index
    )


def upgrade() -> None:
    op.create_table(
        "match_reviews",
        _match_id(),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("method", sa.String, nullable=False),
        sa.Column("due", sa.DateTime(timezone=True), index=True),
        sa.Column("priority", sa.Integer, nullable=False),
        sa.Column("started", sa.DateTime(timezone=True)),
    )
    op.create_table(
        "hand_reviews",
        _match_id(),
        sa.Column("hand", sa.Integer, primary_key=True),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "review_sums",
        sa.Column("player_id", sa.String, primary_key=True),
        _match_id(index=True),
        *(sa.Column(n, sa.Integer, nullable=False) for n in ("hands", "decisions", "mistakes")),
        *(sa.Column(n, sa.BigInteger, nullable=False) for n in ("deal", "draws", "play")),
    )
    op.create_table(
        "practice_games",
        _match_id(),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("created", sa.DateTime(timezone=True), nullable=False),
        sa.Column("due", sa.DateTime(timezone=True), index=True),
    )
    op.create_index("ix_practice_games_owner", "practice_games", ["owner", "created"])
