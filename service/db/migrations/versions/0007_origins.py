"""Whose key each imported match came from. For those here already, their uploaded files tell."""

from io import BytesIO

import sqlalchemy as sa
from alembic import op

from events.formats.signed import is_export
from events.proof.export import Origin, open_export
from events.proof.signing import SigningKey
from events.text import ExplainedError

revision = "0007"
down_revision = "0006"

OWN_SECRET = sa.text("SELECT value FROM secrets WHERE name = 'signing_key'")
# An export holds one match. The file that brought it comes before those that added to it.
LONE_MATCHES = sa.text(
    "SELECT match_id, is_new, digest FROM submission_matches "
    "JOIN submissions ON id = submission_id WHERE match_count = 1 ORDER BY is_new DESC"
)
PIECES = sa.text("SELECT content FROM file_pieces WHERE digest = :digest ORDER BY number")


def upgrade() -> None:
    origins = op.create_table(
        "origins",
        sa.Column("match_id", sa.String, primary_key=True),
        sa.Column("public_key", sa.String, nullable=False),
        sa.Column("last_step", sa.Integer, nullable=False),
    )
    rows = [
        {"match_id": match_id, "public_key": origin.public_key, "last_step": origin.version}
        for match_id, origin in _origins(op.get_bind()).items()
    ]
    op.bulk_insert(origins, rows)


def _origins(connection: sa.Connection) -> dict[str, Origin]:
    secret = connection.scalar(OWN_SECRET)
    own_key = "" if secret is None else SigningKey(bytes(secret)).public_key
    origins: dict[str, Origin] = {}
    for match_id, is_new, digest in connection.execute(LONE_MATCHES).all():
        if (is_new or match_id in origins) and (found := _origin(connection, digest, own_key)):
            first = origins.get(match_id, found)
            origins[match_id] = Origin(first.public_key, max(first.version, found.version))
    return origins


def _origin(connection: sa.Connection, digest: str, own_key: str) -> Origin | None:
    file = BytesIO(b"".join(connection.scalars(PIECES, {"digest": digest})))
    try:
        return open_export(file).origin_for(own_key) if is_export(file) else None
    except ExplainedError:  # a damaged file must not keep the service from starting
        return None
