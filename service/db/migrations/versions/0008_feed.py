"""The feed, projections with checkpoints, foreign keys, and tokens that a restore suspends.

There is no checkpoint yet, so the next start fills in the projections.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

# Parents first: SQLite adds a key by copying the table, which a child's rows would forbid.
FOREIGN_KEYS = {
    "matches": {"id": "streams"},
    "match_players": {"match_id": "matches"},
    "tournaments": {"id": "streams"},
    "entrants": {"tournament_id": "tournaments"},
    "publications": {"match_id": "streams"},
    "origins": {"match_id": "streams"},
    "deadlines": {"match_id": "streams"},
    "submissions": {"job_id": "jobs"},
    "submission_matches": {"submission_id": "submissions", "match_id": "streams"},
    "submission_parts": {"submission_id": "submissions"},
}
# One append's rows share their time. A clock that was set back must not reorder a stream.
FILL_FEED = """
INSERT INTO feed (position, stream, first_step, last_step)
SELECT row_number() OVER (ORDER BY moment, stream), stream, min(position), max(last_step)
FROM (
    SELECT stream, position, position + count - 1 AS last_step,
        max(time) OVER (PARTITION BY stream ORDER BY position) AS moment
    FROM events WHERE stream IN (SELECT id FROM streams)
) AS timed
GROUP BY stream, moment
"""


def upgrade() -> None:
    op.drop_table("revocations")
    op.add_column("tokens", _required("suspended", sa.Boolean(), sa.false()))
    op.add_column("matches", _required("names", sa.String(), ""))
    op.add_column("tournaments", _required("hides_standings", sa.Boolean(), sa.true()))
    for table, parents in FOREIGN_KEYS.items():
        with op.batch_alter_table(table) as batch:
            for column, parent in parents.items():
                batch.create_foreign_key(f"fk_{table}_{column}", parent, [column], ["id"])
    op.create_index("ix_tokens_suspended", "tokens", ["suspended"])
    op.create_index("ix_tokens_revoked", "tokens", ["revoked"])
    op.create_index("ix_submission_matches_match_id", "submission_matches", ["match_id"])
    _feed()
    _projections()


def _required(name: str, kind: sa.types.TypeEngine[Any], default: Any = None) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def _feed() -> None:
    op.create_table(
        "feed",
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("stream", sa.Text, sa.ForeignKey("streams.id"), nullable=False),
        *(_required(name, sa.Integer()) for name in ("first_step", "last_step")),
    )
    op.execute(FILL_FEED)
    op.create_index("ix_feed_stream", "feed", ["stream", "last_step"])
    if op.get_bind().dialect.name == "sqlite":
        refuse = "BEGIN SELECT RAISE(ABORT, 'recorded events cannot be changed or removed'); END"
        for change in ("update", "delete"):
            op.execute(f"CREATE TRIGGER feed_no_{change} BEFORE {change} ON feed {refuse}")
    else:
        op.execute(
            "CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON feed "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )


def _projections() -> None:
    op.create_table(
        "checkpoints",
        sa.Column("name", sa.String, primary_key=True),
        _required("version", sa.String()),
        *(_required(name, sa.Integer()) for name in ("engine", "position")),
    )
    small = ("hands", "wins", "known_wins", "baotou", "floats", "liable_hands", "best_hand")
    large = ("liability_paid", "best_multiplier", "best_score")
    op.create_table(
        "hand_results",
        sa.Column("player_id", sa.String, primary_key=True),
        sa.Column("match_id", sa.String, sa.ForeignKey("matches.id"), primary_key=True, index=True),
        sa.Column("tournament_id", sa.String),
        *(_required(name, sa.Integer()) for name in small),
        *(_required(name, sa.BigInteger()) for name in large),
        sqlite_with_rowid=False,
    )
    counts = ("ranked", "firsts", "seconds", "thirds", "fourths")
    op.create_table(
        "placings",
        sa.Column("tournament_id", sa.String, sa.ForeignKey("tournaments.id"), primary_key=True),
        sa.Column("player_id", sa.String, primary_key=True),
        sa.Column("rank", sa.Integer),
        _required("points", sa.Float()),
        _required("score", sa.BigInteger()),
        *(_required(name, sa.Integer()) for name in counts),
    )
