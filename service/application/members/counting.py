"""Which results count in a member's figures and the club's, as SQL."""

from typing import Any

from sqlalchemy import ColumnElement
from sqlmodel import case, col, func

from service.db.result_tables import StoredResult

# A ledger's row for a whole day can have more, and then places nobody at a table.
SEATS = 4

IS_SHOWN = ~col(StoredResult.hidden)
IS_PLAYED = col(StoredResult.kind) == "played"
IS_PLACED = IS_PLAYED & IS_SHOWN & col(StoredResult.ended) & (col(StoredResult.players) <= SEATS)


def count_of(condition: Any) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


PLACE_COUNTS = [
    count_of((col(StoredResult.place) == place) & IS_PLACED) for place in range(1, SEATS + 1)
]
