"""Uploaded files, kept in the database by their SHA-256 so that every worker can reach them."""

import hashlib
from collections.abc import Iterator
from itertools import count
from typing import IO, NamedTuple

from sqlmodel import Field, SQLModel

from events.store.statements import fetch
from service.db.database import Database
from service.db.sql import insert_if_absent, table_of

PIECE_BYTES = 2**20


class StoredPiece(SQLModel, table=True):
    __tablename__ = "file_pieces"

    digest: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    content: bytes


PIECES = table_of(StoredPiece)
_PIECE = "SELECT content FROM file_pieces WHERE digest = ? AND number = ?"


class StoredFile(NamedTuple):
    digest: str
    size: int


def store(database: Database, file: IO[bytes]) -> StoredFile:
    """A transaction for each piece, so that recording never waits behind a large file.

    Refer to the file only once this has returned. Storing it again completes a cut-off attempt.
    """
    digest = hashlib.sha256()
    for piece in _read(file):
        digest.update(piece)
    stored = StoredFile(digest.hexdigest(), file.tell())
    for number, piece in enumerate(_read(file)):
        with database.write() as connection:
            row = {"digest": stored.digest, "number": number, "content": piece}
            connection.execute(insert_if_absent(connection, PIECES), row)
    return stored


def pieces(database: Database, digest: str) -> Iterator[bytes]:
    """Holds no connection between pieces, however slowly they are taken."""
    for number in count():
        with database.read() as connection:
            found = fetch(connection, _PIECE, digest, number)
        if not found:
            return
        yield found[0][0]


def _read(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(lambda: file.read(PIECE_BYTES), b"")
