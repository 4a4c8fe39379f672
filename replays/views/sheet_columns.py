"""A paper sheet's four columns and its totals.

A column belongs to one of the match's listed players, whichever seat they take and whoever comes
in for them, so the printed sheet and the grids that it is typed into always have the same order.
"""

from itertools import groupby

from msgspec import Struct

from replays.match.lineup import Person
from replays.match.state import MatchState
from replays.tournament.state import Tournament


class Occupant(Struct):
    name: str
    first_hand: int


class Column(Struct):
    """`name` gets the result, and `seat` is the next hand's.

    `occupants` says who plays from which hand, and is empty if `name` plays throughout.
    From hand `empty_from` on, nobody does.
    """

    name: str
    seat: int
    occupants: list[Occupant]
    empty_from: int | None


class SheetTotals(Struct):
    """By column and before penalties. `of_hands` adds up the `hands` that are finished.

    `is_open` says whether a sheet's totals can still be typed in, and `is_adopted` whether a
    referee has set those that count.
    """

    counted: list[int]
    written: list[int] | None
    of_hands: list[int]
    hands: int
    has_ruled_hands: bool
    is_adopted: bool
    is_open: bool


def columns_of(audit: MatchState, tournament: Tournament | None) -> list[Column]:
    lineup, seats = audit.lineup, audit.seats
    first_hands = sorted({1, *(each.hand for _, each in lineup.substitutions)})

    def column(player: int) -> Column:
        name = _current_name(lineup.credited[player], tournament)
        spells = groupby(first_hands, lambda hand: lineup.playing(player, hand))
        occupants = [Occupant(_current_name(who, tournament), next(at)) for who, at in spells]
        plays_throughout = occupants == [Occupant(name, 1)]
        empty_from = audit.empty_seats.left_from(player)
        return Column(name, seats[player], [] if plays_throughout else occupants, empty_from)

    return [column(player) for player in range(4)]


def totals_of(audit: MatchState) -> SheetTotals:
    return SheetTotals(
        counted=audit.scores,
        written=audit.written_totals,
        of_hands=audit.sum_of_hands,
        hands=audit.finished_hands,
        has_ruled_hands=bool(audit.decisions.last_ruling_on),
        is_adopted=audit.decisions.adopted_totals is not None,
        is_open=takes_totals(audit),
    )


def takes_totals(audit: MatchState) -> bool:
    decisions = audit.decisions
    return audit.written_totals is None and not decisions.adopted_totals and not decisions.voided_by


def seat_names(audit: MatchState, hand: int, tournament: Tournament | None) -> list[str]:
    playing = (audit.lineup.playing(player, hand) for player in audit.decisions.seated(hand))
    return [_current_name(person, tournament) for person in playing]


def other_names(audit: MatchState, hand: int, tournament: Tournament | None) -> list[list[str]]:
    """By seat: every name that may stand over its column, whenever the sheet was printed."""

    def names_of(person: Person) -> list[str]:
        entry = tournament.players.get(person.id or "") if tournament else None
        return [person.name, _current_name(person, tournament), *([entry.name] if entry else [])]

    def over_column(player: int) -> list[str]:
        people = [audit.lineup.listed[player], *audit.lineup.occupants(player)]
        return [name for person in people for name in names_of(person)]

    return [over_column(player) for player in audit.decisions.seated(hand)]


def _current_name(person: Person, tournament: Tournament | None) -> str:
    """A match keeps the name that it started with, which the roster may since have corrected."""
    return tournament.labels.get(person.id or "", person.name) if tournament else person.name
