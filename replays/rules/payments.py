"""Who pays whom: the dealer's factor, liability and reverse liability."""

from typing import Final

from mypy_extensions import mypyc_attr

from replays.rules.options import Rules

CLAIMS_FOR_A_LINK: Final = 3

Link = tuple[int, int]  # claimer, feeder


@mypyc_attr(acyclic=True)
class Stakes:
    """What one point of multiplier is worth in a hand. The `empty` seat, if any, owes nothing."""

    def __init__(self, rules: Rules, base: int, dealer: int, streak: int, empty: int = -1) -> None:
        factors = rules.dealer_factors
        self.base = base
        self.dealer = dealer
        self.streak = streak
        self.empty = empty
        self.dealer_factor: int = factors[min(streak, len(factors)) - 1]

    def owed(self, winner: int, multiplier: int) -> list[int]:
        """What each seat owes the winner before any liability."""
        plain = self.base * multiplier
        owed = [plain * self.dealer_factor if winner == self.dealer else plain] * 4
        owed[self.dealer] = plain * self.dealer_factor
        owed[winner] = 0
        if self.empty >= 0:
            owed[self.empty] = 0
        return owed

    def payments(self, winner: int, multiplier: int, links: list[Link]) -> list[int]:
        owed = self.owed(winner, multiplier)
        if any(winner in (claimer, feeder) for claimer, feeder in links):
            whole = sum(owed)
            owed = [whole * liable_shares(winner, seat, links) for seat in range(4)]
        payments = [-amount for amount in owed]
        payments[winner] = sum(owed)
        return payments

    def links_that_give(self, winner: int, multiplier: int, claimed: list[int]) -> list[Link]:
        """The liability that would explain the claimed payments; empty if none does."""
        whole = sum(self.owed(winner, multiplier))
        fed_winner = [(winner, seat) for seat in range(4) if claimed[seat] == -whole]
        fed_by_winner = [(seat, winner) for seat in range(4) if claimed[seat] == -2 * whole]
        # Four melds leave a claimer room for one link only.
        links = fed_winner[:1] + fed_by_winner
        return links if self.payments(winner, multiplier, links) == claimed else []


def liable_shares(winner: int, loser: int, links: list[Link]) -> int:
    """How many times the whole sum a loser pays once the winner has a link."""
    if (loser, winner) in links:
        return 2
    return 1 if (winner, loser) in links else 0
