"""Stores the response to an Idempotency-Key, and replays it to a retry."""

from hashlib import sha256
from typing import TypeVar

import msgspec
from sqlalchemy import bindparam
from sqlmodel import Session, insert, select

from events.text import ExplainedError, Text
from service.application.context import CommandContext
from service.db.tables import IdempotencyRecord

_Answer = TypeVar("_Answer")
_FIRST = select(IdempotencyRecord.request_digest, IdempotencyRecord.answer).filter_by(
    stream=bindparam("stream"), author=bindparam("author"), key=bindparam("key")
)
_ADD = insert(IdempotencyRecord)


class KeyReusedError(ExplainedError):
    """An idempotency key came back with another request."""

    def __init__(self) -> None:
        super().__init__(
            Text(
                "This Idempotency-Key was already used for a different request. Use a new key.",
                "这个 Idempotency-Key 已用于另一个请求。请换一个新的。",
            )
        )


def recall(
    session: Session, request: CommandContext, body: object, kind: type[_Answer]
) -> _Answer | None:
    """The first answer to this request, if it is a retry.

    Call it before deciding, or a retry would be refused for its own success.
    """
    if not request.key:
        return None
    first = session.connection().execute(_FIRST, _identity(request)).first()
    if first is None:
        return None
    if first.request_digest != _digest(body):
        raise KeyReusedError
    return msgspec.json.decode(first.answer, type=kind)


def remember(session: Session, request: CommandContext, body: object, answer: object) -> None:
    if request.key:
        record = {"request_digest": _digest(body), "answer": msgspec.json.encode(answer)}
        session.connection().execute(_ADD, _identity(request) | record)


def _identity(request: CommandContext) -> dict[str, object]:
    return {"stream": request.stream, "author": request.caller.author, "key": request.key}


def _digest(body: object) -> bytes:
    return sha256(msgspec.json.encode(body, order="deterministic")).digest()
