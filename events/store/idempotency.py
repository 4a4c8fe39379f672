"""The first answer to each keyed request, so that a retry gets it again and adds nothing.

Recall before checking the expected version, or a retry is refused for its own success. Recall
again after a VersionConflictError, in a new transaction: the winner may have been the same request.
"""

from sqlalchemy import Connection, text

from events.store.errors import KeyReusedError, VersionConflictError
from events.store.statements import run

__all__ = ["KeyReusedError", "recall", "remember"]

_REMEMBER = text(
    "INSERT INTO idempotency_keys (stream, author, key, request_digest, answer) "
    "VALUES (:stream, :author, :key, :request_digest, :answer) ON CONFLICT DO NOTHING"
)
_RECALL = text(
    "SELECT request_digest, answer FROM idempotency_keys "
    "WHERE stream = :stream AND author = :author AND key = :key"
)


def remember(
    connection: Connection, stream: str, author: str, key: str, request_digest: bytes, answer: bytes
) -> None:
    """Call in the append's own transaction. Raises VersionConflictError if the key is taken."""
    values = {
        "stream": stream,
        "author": author,
        "key": key,
        "request_digest": request_digest,
        "answer": answer,
    }
    if run(connection, _REMEMBER, values).rowcount != 1:
        raise VersionConflictError


def recall(
    connection: Connection, stream: str, author: str, key: str, request_digest: bytes
) -> bytes | None:
    """The first answer, if there was one. Raises KeyReusedError if it was to another request."""
    found = run(connection, _RECALL, {"stream": stream, "author": author, "key": key}).fetchall()
    if not found:
        return None
    first_digest, answer = found[0]
    if first_digest != request_digest:
        raise KeyReusedError
    return bytes(answer)
