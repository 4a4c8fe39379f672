"""A later edition of the same round is stored as its differences from the one before."""

from collections.abc import Hashable, Iterable, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from msgspec.json import encode
from msgspec.structs import replace

from events.tournament import Edition, Placing, Revised, Shift, ShiftSplices, Splice

_Item = TypeVar("_Item", bound=Hashable)


def stored_form(previous: Edition | None, edition: Edition) -> Edition | Revised:
    """In full, which is easier to read, unless the differences take under half the room."""
    if previous is None or previous.round != edition.round:
        return edition
    rankings = _rankings(previous.shifts)
    revised = Revised(
        number=edition.number,
        round=edition.round,
        cause=edition.cause,
        provisional=edition.provisional,
        engine=edition.engine,
        pins=_splices(previous.pins, edition.pins),
        placings=_splices(_flip_ranks(previous.placings), _flip_ranks(edition.placings)),
        shifts=tuple(
            ShiftSplices(s.round, s.seed, _splices(rankings.get(s.round, ()), s.players))
            for s in edition.shifts
        ),
        rescored=edition.rescored,
        at=edition.at,
    )
    return revised if 2 * len(encode(revised)) < len(encode(edition)) else edition


def in_full(stored: Sequence[Edition | Revised]) -> Edition:
    """The last of a tournament's first editions."""
    start, first = next(
        (index, each) for index, each in reversed([*enumerate(stored)]) if isinstance(each, Edition)
    )
    revisions = [each for each in stored[start:] if isinstance(each, Revised)]
    if not revisions:
        return first
    pins, placings, shifts = first.pins, _flip_ranks(first.placings), first.shifts
    for each in revisions:
        pins, placings = _spliced(pins, each.pins), _spliced(placings, each.placings)
        rankings = _rankings(shifts)
        shifts = tuple(
            Shift(s.round, s.seed, _spliced(rankings.get(s.round, ()), s.players))
            for s in each.shifts
        )
    last = revisions[-1]
    return Edition(
        number=last.number,
        round=last.round,
        cause=last.cause,
        pins=pins,
        placings=_flip_ranks(placings),
        shifts=shifts,
        engine=last.engine,
        rescored=last.rescored,
        at=last.at,
    )


def _flip_ranks(placings: Iterable[Placing]) -> tuple[Placing, ...]:
    """Turns each rank into its distance from the row's position, and back again.

    One player who climbs 200 places then changes one row, and not 200.
    """
    return tuple(
        replace(row, rank=None if row.rank is None else position - row.rank)
        for position, row in enumerate(placings, 1)
    )


def _rankings(shifts: Iterable[Shift]) -> dict[int, tuple[str, ...]]:
    return {shift.round: shift.players for shift in shifts}


def _splices(old: Sequence[_Item], new: Sequence[_Item]) -> tuple[Splice[_Item], ...]:
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return tuple(
        Splice(start, stop, tuple(new[new_start:new_stop]))
        for kind, start, stop, new_start, new_stop in edits
        if kind != "equal"
    )


def _spliced(old: Sequence[_Item], splices: Sequence[Splice[_Item]]) -> tuple[_Item, ...]:
    items = list(old)
    for splice in reversed(splices):
        items[splice.start : splice.stop] = splice.items
    return tuple(items)
