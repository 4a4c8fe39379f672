"""The hands in which a seat is empty, as the fold is told of them."""

from typing import NamedTuple

from replays.engine.findings import NOBODY


class Vacancy(NamedTuple):
    """`seat` is empty from `first_hand`, and taken again from hand `until`.

    What the first hand recorded before `step` was played by four.
    """

    seat: int
    first_hand: int
    until: int
    step: int


Vacancies = tuple[Vacancy, ...]


def empty_seat(vacancies: Vacancies, hand: int) -> int:
    for vacancy in vacancies:
        if vacancy.first_hand <= hand < vacancy.until:
            return vacancy.seat
    return NOBODY


def is_played_by_three(vacancies: Vacancies, hand: int, step: int) -> bool:
    return any(
        each.first_hand <= hand < each.until and (hand > each.first_hand or step >= each.step)
        for each in vacancies
    )
