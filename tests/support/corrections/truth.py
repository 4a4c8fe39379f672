"""A match as it was really played, and what it pays under `club`. It asks Caishen nothing."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

PATTERNS = {1: ("平胡", {}), 2: ("爆头", {"baotou": True}), 4: ("财飘", {"floats": 1})}
DEALER_FACTORS = [2, 4, 8]
PLACE_POINTS = [4, 3, 2, 1]


@dataclass(frozen=True)
class Deal:
    """By seat. `feeder` fed the winner three times, and a `dead` winner could not win."""

    dealer: int
    streak: int
    winner: int | None
    multiplier: int = 1
    feeder: int | None = None
    dead: bool = False
    void: bool = False

    @property
    def paid(self):
        """What the table handed over, before any ruling."""
        if self.winner is None:
            return [0, 0, 0, 0]
        factor = DEALER_FACTORS[min(self.streak, 3) - 1]
        owed = [
            self.multiplier * (factor if self.dealer in (s, self.winner) else 1) for s in range(4)
        ]
        owed[self.winner] = 0
        if self.feeder is not None:
            owed = [sum(owed) if seat == self.feeder else 0 for seat in range(4)]
        return [sum(owed) if seat == self.winner else -owed[seat] for seat in range(4)]

    @property
    def counted(self):
        return [0, 0, 0, 0] if self.dead or self.void else self.paid


@dataclass
class Truth:
    """From hand `swap[0]` on, the two players `swap[1]` sat in each other's seats."""

    deals: list[Deal]
    swap: tuple[int, tuple[int, int]] | None = None
    penalties: list[tuple[int, int]] = field(default_factory=list)

    def by_player(self, hand, by_seat):
        figures = list(by_seat)
        if self.swap and hand >= self.swap[0]:
            one, other = self.swap[1]
            figures[one], figures[other] = figures[other], figures[one]
        return figures

    @property
    def scores(self):
        rows = [self.by_player(hand, deal.counted) for hand, deal in enumerate(self.deals, 1)]
        return [sum(column) for column in zip(*rows, strict=True)]

    @property
    def totals(self):
        totals = self.scores
        for player, points in self.penalties:
            totals[player] -= points
        return totals

    @property
    def points(self):
        """Players who tie share their places' points."""
        ranked = sorted(self.totals, reverse=True)
        shares = [
            [p for p, t in zip(PLACE_POINTS, ranked, strict=True) if t == total]
            for total in self.totals
        ]
        return [Fraction(sum(share), len(share)) for share in shares]


def some_win(random, dealer, streak):
    winner = random.choice([None, dealer, dealer, *range(4)])
    if winner is None:
        return Deal(dealer, streak, None)
    feeder = random.choice([None] * 6 + [seat for seat in range(4) if seat != winner])
    return Deal(dealer, streak, winner, random.choice(list(PATTERNS)), feeder)


def play(random, hands):
    deals, dealer, streak = [], random.randrange(4), 1
    while sum(not deal.void for deal in deals) < hands:
        deal = some_win(random, dealer, streak)
        if deals and random.random() < 0.12:
            deals.append(replace(deal, void=True))
            continue
        deals.append(replace(deal, dead=deal.winner is not None and random.random() < 0.15))
        stays = deal.winner in (None, dealer)
        dealer, streak = (dealer, streak + 1) if stays else (deal.winner, 1)
    swap = (random.choice([1, random.randint(1, len(deals))]), tuple(random.sample(range(4), 2)))
    penalties = [(random.randrange(4), random.choice([1, 8])) for _ in range(random.randrange(2))]
    return Truth(deals, swap if random.random() < 0.35 else None, penalties)
