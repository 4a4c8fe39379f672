"""The stored items, their order and their cursors.

Items are numbered without gaps. One that only referees see can rest on concealed tiles, so it
takes no number: it is an `extra` after the last one, and nobody else's cursor tells of it.
"""

import re
from collections.abc import Sequence
from hashlib import blake2b
from typing import NamedTuple

import msgspec
from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from events.text import Text
from service.application.feed.items import Draft
from service.db.feed_tables import StoredFeedItem
from service.db.sql import insert_all
from service.errors import ConflictError, InvalidError

BEGINNING = "0"

_CURSOR = re.compile(r"([0-9]{9})(?:\.([0-9]{1,9}))?-[0-9a-f]{16}")
_LAST = (
    select(StoredFeedItem.number, StoredFeedItem.extra, StoredFeedItem.position)
    .order_by(col(StoredFeedItem.number).desc(), col(StoredFeedItem.extra).desc())
    .limit(1)
)
_CURSOR_AT = select(StoredFeedItem.cursor).filter_by(
    number=bindparam("number"), extra=bindparam("extra")
)


class Place(NamedTuple):
    """Where an item is in the order."""

    number: int = 0
    extra: int = 0


def last(session: Session) -> tuple[Place, int]:
    """The last item's place, and the position in the store's feed that it came from."""
    number, extra, position = session.connection().execute(_LAST).first() or (0, 0, 0)
    return Place(number, extra), position


def add(session: Session, drafts: Sequence[tuple[int, Draft]]) -> None:
    """Numbers and stores drafts, each with its position. Another server may have stored some."""
    (number, extra), stored = last(session)
    rows = []
    for position, (access, item) in drafts:
        if position <= stored:
            continue
        number, extra = (number, extra + 1) if access == "referee" else (number + 1, 0)
        # A restored backup gives the same numbers to other items, which the digest tells apart.
        digest = blake2b(f"{item.at} {item.match_id}".encode(), digest_size=8).hexdigest()
        cursor = f"{number:09}{f'.{extra:04}' if extra else ''}-{digest}"
        rows.append(
            {"number": number, "extra": extra, "position": position, "cursor": cursor}
            | {"type": item.type, "at": item.at, "access": access}
            | {"tournament_id": item.tournament_id, "match_id": item.match_id}
            | {"body": msgspec.json.encode(msgspec.structs.replace(item, cursor=cursor))}
        )
    insert_all(session, StoredFeedItem, rows)


def latest_cursor(session: Session) -> str:
    return _cursor_at(session, Place(last(session)[0].number)) or BEGINNING


def place_of(session: Session, cursor: str) -> Place:
    if cursor == BEGINNING:
        return Place()
    found = _CURSOR.fullmatch(cursor)
    if found is None:
        text = Text(
            "This is not a cursor. Give one as the feed gave it, or `now`, or none at all.",
            "这不是有效的游标。请原样使用动态中给出的游标，或填写 `now`，或不填。",
        )
        raise InvalidError("invalid_cursor", text)
    place = Place(int(found[1]), int(found[2] or 0))
    if _cursor_at(session, place) != cursor:
        text = Text(
            "This cursor is from another installation, or from after the backup that was "
            "restored here. Start again from the beginning, or from `now`.",
            "这个游标来自另一套系统，或晚于此处恢复的备份。请从头开始，或从 `now` 开始。",
        )
        raise ConflictError("unknown_cursor", text)
    return place


def _cursor_at(session: Session, place: Place) -> str | None:
    cursor: str | None = session.connection().scalar(_CURSOR_AT, place._asdict())
    return cursor
