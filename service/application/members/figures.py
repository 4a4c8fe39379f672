"""Places and hands, of a member or of the whole club, without events that hide their standings."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from operator import add
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement
from sqlmodel import Session, case, col, func, select
from sqlmodel.sql.expression import Select

from replays.tournament.records import HandRecord
from service.application.installation import Installation
from service.db.projection_tables import StoredHandResults, StoredMatch
from service.db.result_tables import StoredResult, StoredResultDay
from service.projections import hand_results, results

# A ledger's row for a whole day can have more, and then places nobody at a table.
SEATS = 4
# Results are still being entered for the latest days of play, so these are never cached.
LATEST_DAYS = 4

IS_SHOWN = ~col(StoredResult.hidden)
IS_PLAYED = col(StoredResult.kind) == "played"
IS_AT_A_TABLE = IS_PLAYED & IS_SHOWN & (col(StoredResult.players) <= SEATS)
_LAST_EARLIER_DAY = (
    select(col(StoredResultDay.date))
    .order_by(col(StoredResultDay.date).desc())
    .offset(LATEST_DAYS)
    .limit(1)
)
_BEFORE_ANY_PLAY = date(1, 6, 1)  # clear of the calendar's end in any zone


class Figures(Struct):
    """`places` counts the firsts to fourths at a table. Totals alone give no `hands`."""

    places: list[int]
    hands: HandRecord


def own_figures(session: Session, ids: list[str]) -> Figures:
    places = _places(session, col(StoredResult.player_id).in_(ids))
    return Figures(places, hand_results.open_record(session, ids))


def club_figures(installation: Installation) -> Figures:
    """Earlier days of play are summed once a day, and again if one of their results changes."""
    with installation.database.read() as session:
        day = session.exec(_LAST_EARLIER_DAY).first() or _BEFORE_ANY_PLAY
        revision = results.revision(session, last=day)
        places = _places(session, col(StoredResult.date).between(day + timedelta(1), date.max))
        sums = hand_results.open_sums(session, _is_played_after(day))
    earlier_places, earlier_sums = _up_to(installation, day, (revision, date.today()))
    hands = hand_results.record_from(list(map(add, sums, earlier_sums)))
    return Figures(list(map(add, places, earlier_places)), hands)


def count_of(condition: Any) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


@lru_cache(1)
def _up_to(installation: Installation, day: date, _key: object) -> tuple[list[int], list[int]]:
    with installation.database.read() as session:
        places = _places(session, col(StoredResult.date) <= day)
        return places, hand_results.open_sums(session, ~_is_played_after(day))


def _is_played_after(day: date) -> ColumnElement[bool]:
    later = select(StoredMatch.id).where(StoredMatch.played > datetime.combine(day, time.max, UTC))
    return col(StoredHandResults.match_id).in_(later)


def _places(session: Session, condition: ColumnElement[bool]) -> list[int]:
    counts = (count_of(StoredResult.place == place) for place in range(1, SEATS + 1))
    query = Select[*tuple[Any, ...]](*counts).where(IS_AT_A_TABLE, condition)
    return list(session.connection().execute(query).one())
