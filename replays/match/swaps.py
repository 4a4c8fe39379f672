"""Which of a match's listed players sat in each seat, once seats have been swapped."""

from bisect import bisect_right
from collections.abc import Sequence


class Swaps:
    """`swaps` gives each swap's first hand and its two players, in the order of their rulings."""

    def __init__(self, swaps: Sequence[tuple[int, tuple[int, int]]]) -> None:
        self.first_hands = sorted({first_hand for first_hand, _ in swaps})
        self._seatings = [[0, 1, 2, 3], *[_swapped(swaps, hand) for hand in self.first_hands]]

    def seated(self, hand: int) -> list[int]:
        return self._seatings[bisect_right(self.first_hands, hand)]

    def by_player(self, hand: int, by_seat: list[int]) -> list[int]:
        if not self.first_hands:
            return by_seat
        return [by_seat[self.seated(hand).index(player)] for player in range(4)]

    def by_seat(self, hand: int, by_player: Sequence[int]) -> list[int]:
        return [by_player[player] for player in self.seated(hand)]


def _swapped(swaps: Sequence[tuple[int, tuple[int, int]]], hand: int) -> list[int]:
    players = [0, 1, 2, 3]
    for first_hand, (one, other) in swaps:
        if hand >= first_hand:
            here, there = players.index(one), players.index(other)
            players[here], players[there] = other, one
    return players
