"""Lists in pages, newest first. A page starts after a key, so every page costs the same."""

import base64
from collections.abc import Callable
from datetime import UTC, datetime
from operator import attrgetter
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from sqlalchemy import literal, tuple_
from sqlalchemy.orm import Mapped
from sqlmodel import Session, UTCDateTime
from sqlmodel.sql.expression import Select, SelectOfScalar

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
    session: Session,
    query: Select[*tuple[Any, ...]] | SelectOfScalar[Any],
    order: tuple[Mapped[datetime], Mapped[str]],
    paging: Paging,
    build: Callable[[Any], Item],
    key: Callable[[Any], tuple[datetime, str]] | None = None,
) -> Page[Item]:
    """`order` is the columns that hold each item's time and id, and `key` gives a row's own."""
    created, identifier = order
    if paging.cursor:
        time, last = _read_cursor(paging.cursor)
        query = query.where(tuple_(*order) < tuple_(literal(time, UTCDateTime()), literal(last)))
    query = query.order_by(created.desc(), identifier.desc()).limit(paging.limit + 1)
    rows = session.exec(query).all()
    shown = [build(row) for row in rows[: paging.limit]]
    cursor = None
    if len(rows) > len(shown):
        place = key(rows[len(shown) - 1]) if key else attrgetter("created", "id")(shown[-1])
        cursor = base64.urlsafe_b64encode(msgspec.json.encode(place)).decode().rstrip("=")
    return Page(shown, cursor)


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
