"""Has PostgreSQL compress new events and uploads with LZ4. Its default slows a large upload."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

COLUMNS = {"events": "body", "file_pieces": "content", "submission_parts": "content"}
# It needs version 14, built with LZ4.
HAS_LZ4 = sa.text(
    "SELECT 1 FROM pg_settings WHERE name = 'default_toast_compression' AND 'lz4' = ANY(enumvals)"
)


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name == "postgresql" and connection.scalar(HAS_LZ4):
        for table, column in COLUMNS.items():
            op.execute(f"ALTER TABLE {table} ALTER COLUMN {column} SET COMPRESSION lz4")
