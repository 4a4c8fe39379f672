"""Uploaded files, kept in the database by their SHA-256 so that every worker can reach them."""

import hashlib
from collections.abc import Iterator
from itertools import count
from typing import IO, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import select

from events.store.tables import AS_BINARY
from service.db.database import Database
from service.db.sql import upsert
from service.db.tables import StoredPiece

PIECE_BYTES = 2 * 2**20

_PIECE = (
    select(StoredPiece.content)
    .filter_by(digest=bindparam("digest"), number=bindparam("number"))
    .execution_options(**AS_BINARY)
)


class StoredFile(NamedTuple):
    digest: str
    size: int


def store(database: Database, file: IO[bytes], prefix: str = "") -> StoredFile:
    """A transaction for each piece, so that recording never waits behind a large file.

    Refer to the file only once this has returned. Storing it again completes a cut-off attempt.
    It is read back by `prefix` and its digest, so knowing a digest opens no other owner's file.
    """
    digest = hashlib.sha256()
    for piece in _read(file):
        digest.update(piece)
    stored = StoredFile(digest.hexdigest(), file.tell())
    for number, piece in enumerate(_read(file)):
        with database.write() as session:
            row = {"digest": prefix + stored.digest, "number": number, "content": piece}
            upsert(session, StoredPiece, [row])
    return stored


def pieces(database: Database, digest: str) -> Iterator[bytes]:
    """Holds no connection between pieces, however slowly they are taken."""
    for number in count():
        found = database.rows(_PIECE, digest=digest, number=number)
        if not found:
            return
        yield found[0].content


def _read(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(lambda: file.read(PIECE_BYTES), b"")
