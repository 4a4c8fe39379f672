"""The first answer to each keyed request, so that a retry gets it again and adds nothing.

Recall before refusing a request, or a retry is refused for its own success. That goes for a
VersionConflictError too, in a new transaction: the winner may have been the same request.
"""

from sqlalchemy import Connection

from events.store.errors import KeyReusedError
from events.store.statements import Write, fetch

_REMEMBER = (
    "INSERT INTO idempotency_keys (stream, author, key, request_digest, answer) "
    "VALUES (?, ?, ?, ?, ?)"
)
_RECALL = (
    "SELECT request_digest, answer FROM idempotency_keys "
    "WHERE stream = ? AND author = ? AND key = ?"
)


def remembering(stream: str, author: str, key: str, request_digest: bytes, answer: bytes) -> Write:
    """Belongs in the append's own transaction. It conflicts if the key is taken."""
    return _REMEMBER, (stream, author, key, request_digest, answer)


def recall(
    connection: Connection, stream: str, author: str, key: str, request_digest: bytes
) -> bytes | None:
    """The first answer, if there was one. Raises KeyReusedError if it was to another request."""
    found = fetch(connection, _RECALL, stream, author, key)
    if not found:
        return None
    first_digest, answer = found[0]
    if first_digest != request_digest:
        raise KeyReusedError
    return bytes(answer)
