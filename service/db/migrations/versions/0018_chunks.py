"""Rewrites the parts of an unfinished upload as lists of compressed chunks.

Each match becomes a chunk, since the work may have stopped after any of them.
"""

import sys

import sqlalchemy as sa
from alembic import op
from msgspec import Raw, msgpack

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

revision = "0018"
down_revision = "0017"

PARTS = sa.table("submission_parts", *map(sa.column, ("submission_id", "start", "content")))


def upgrade() -> None:
    connection = op.get_bind()
    unstored = sa.select(*PARTS.c["submission_id", "start"]).where(
        sa.func.length(PARTS.c.content) > 0
    )
    for key in connection.execute(unstored).mappings().all():
        content = connection.execute(sa.select(PARTS.c.content).filter_by(**key)).scalar_one()
        alone = (msgpack.encode([rows]) for rows in msgpack.decode(content, type=list[Raw]))
        chunks = msgpack.encode([(1, len(each), zstd.compress(each)) for each in alone])
        connection.execute(PARTS.update().filter_by(**key).values(content=chunks))
