"""The whole club's places and hands, kept in memory day by day, so a change costs only its day."""

import threading
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import col, func, select
from sqlmodel.sql.expression import Select

from service.application.members.counting import IS_SHOWN, PLACE_COUNTS, SEATS
from service.db.database import Database
from service.db.projection_tables import StoredHandResults
from service.db.result_tables import StoredResult, StoredResultDay
from service.projections import hand_results, results

_CHANGED = select(col(StoredResultDay.date)).where(StoredResultDay.revision > bindparam("since"))
_HAS_HANDS = (col(StoredHandResults.match_id) == StoredResult.match_id) & (
    col(StoredHandResults.player_id) == StoredResult.player_id
)
_BY_DAY = (
    Select[*tuple[Any, ...]](
        col(StoredResult.date), *PLACE_COUNTS, *(func.coalesce(s, 0) for s in hand_results.SUMS)
    )
    .outerjoin_from(StoredResult, StoredHandResults, _HAS_HANDS)
    .where(IS_SHOWN, col(StoredResult.date).in_(_CHANGED))
    .group_by(col(StoredResult.date))
)
_NOTHING = [0] * (SEATS + len(hand_results.SUMS))


class Sums(NamedTuple):
    places: list[int]
    hands: list[int]


class ClubSums:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._revision = 0
        self._days: dict[date, list[int]] = {}

    def current(self) -> Sums:
        """Call it outside any session."""
        with self._lock:
            self._refresh()
            sums = [sum(each) for each in zip(_NOTHING, *self._days.values(), strict=True)]
        return Sums(sums[:SEATS], sums[SEATS:])

    def _refresh(self) -> None:
        with self._database.read() as session:
            # Read first, so that what follows is never older than the revision it is kept under.
            revision, connection = results.revision(session), session.connection()
            if revision == self._revision:
                return
            since = {"since": self._revision}
            days = dict.fromkeys(connection.scalars(_CHANGED, since), _NOTHING)
            for day, *sums in connection.execute(_BY_DAY, since):
                days[day] = [int(each) for each in sums]
        self._days.update(days)
        self._revision = revision
