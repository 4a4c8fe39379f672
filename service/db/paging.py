"""Lists in pages, newest first. A page starts after a key, so every page costs the same."""

import base64
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from sqlalchemy import ColumnElement, Connection, Select, literal, tuple_

from events.text import Text
from service.errors import InvalidError

DEFAULT_LIMIT = 50
MAX_LIMIT = 500

Item = TypeVar("Item")
_Key = tuple[
    Annotated[datetime, msgspec.Meta(tz=True)], Annotated[str, msgspec.Meta(pattern=r"^[^\x00]*$")]
]


class Paging(msgspec.Struct, frozen=True):
    limit: int = DEFAULT_LIMIT
    cursor: str | None = None


class Page(msgspec.Struct, Generic[Item], frozen=True):
    items: list[Item]
    next: str | None


def page(
    connection: Connection,
    query: Select[*tuple[Any, ...]],
    order: tuple[ColumnElement[Any], ColumnElement[Any]],
    paging: Paging,
    build: Callable[[Any], Item],
) -> Page[Item]:
    """`order` is the columns that hold each row's `created` and `id`."""
    created, identifier = order
    if paging.cursor:
        time, last = _read_cursor(paging.cursor)
        query = query.where(tuple_(*order) < tuple_(literal(time, created.type), literal(last)))
    query = query.order_by(created.desc(), identifier.desc()).limit(paging.limit + 1)
    rows = connection.execute(query).all()
    shown = rows[: paging.limit]
    cursor = None
    if len(rows) > len(shown):
        key = msgspec.json.encode((shown[-1].created, shown[-1].id))
        cursor = base64.urlsafe_b64encode(key).decode().rstrip("=")
    return Page([build(row) for row in shown], cursor)


def _read_cursor(cursor: str) -> tuple[datetime, str]:
    try:
        time, last = msgspec.json.decode(base64.urlsafe_b64decode(cursor + "=="), type=_Key)
        return time.astimezone(UTC), last
    except (ValueError, OverflowError, msgspec.DecodeError):
        raise InvalidError(
            "invalid_cursor",
            Text(
                "`cursor` must be the `next` of an earlier page.",
                "`cursor` 必须是上一页返回的 `next`。",
            ),
        ) from None
