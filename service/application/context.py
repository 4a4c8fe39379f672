"""A caller's request about one match or tournament, and its first answer if it is a repeat."""

from hashlib import sha256
from typing import NamedTuple, TypeVar

import msgspec
from sqlalchemy import Connection

from events.store import idempotency
from events.store.statements import Write
from events.text import Language
from service.application.installation import Installation
from service.auth.principals import Caller

_Answer = TypeVar("_Answer")


class CommandContext(NamedTuple):
    """`stream` is the match's or the tournament's id. `key` is the caller's idempotency key."""

    installation: Installation
    caller: Caller
    stream: str
    language: Language = "en"
    key: str | None = None


class IdempotencyRecord:
    """Without a key, no request is a repeat."""

    def __init__(self, request: CommandContext, body: object) -> None:
        self._key = None
        if request.key:
            digest = sha256(msgspec.json.encode(body, order="deterministic")).digest()
            self._key = request.stream, request.caller.author, request.key, digest

    def recall(self, connection: Connection, kind: type[_Answer]) -> _Answer | None:
        first = self._key and idempotency.recall(connection, *self._key)
        return msgspec.json.decode(first, type=kind) if first else None

    def remembering(self, answer: object) -> list[Write]:
        if not self._key:
            return []
        return [idempotency.remembering(*self._key, msgspec.json.encode(answer))]
