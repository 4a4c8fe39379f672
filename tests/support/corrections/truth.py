"""A match as it was really played, and what it pays under `club`. It asks Caishen nothing."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

PATTERNS = {1: ("平胡", {}), 2: ("爆头", {"baotou": True}), 4: ("财飘", {"floats": 1})}
DEALER_FACTORS = [2, 4, 8]
PLACE_POINTS = [4, 3, 2, 1]
# A warning, a serious warning, and then points.
LADDER = [0, 0, 1, 2, 4, 8, 8]


@dataclass(frozen=True)
class Deal:
    """By seat. `feeder` fed the winner three times, and a `dead` winner could not win.

    `wrecker` is the player who wrecked the wall of a `void` hand. Nobody sat in seat `empty`.
    """

    dealer: int
    streak: int
    winner: int | None
    multiplier: int = 1
    feeder: int | None = None
    dead: bool = False
    void: bool = False
    wrecker: int | None = None
    empty: int | None = None

    @property
    def paid(self):
        """What the table handed over, before any ruling."""
        if self.winner is None:
            return [0, 0, 0, 0]
        factor = DEALER_FACTORS[min(self.streak, 3) - 1]
        owed = [
            self.multiplier * (factor if self.dealer in (s, self.winner) else 1) for s in range(4)
        ]
        owed = [0 if seat in (self.winner, self.empty) else owed[seat] for seat in range(4)]
        if self.feeder is not None:
            owed = [sum(owed) if seat == self.feeder else 0 for seat in range(4)]
        return [sum(owed) if seat == self.winner else -owed[seat] for seat in range(4)]

    @property
    def counted(self):
        return [0, 0, 0, 0] if self.dead or self.void else self.paid


@dataclass
class Truth:
    """From hand `swap[0]` on, the two players `swap[1]` sat in each other's seats.

    The player `barred[0]` could win no hand from `barred[1]` on, for a false win if `barred[2]`.
    The player `careless[0]` committed `careless[1]` minor offences, and `cheat` was caught later.
    The player `left[0]` had gone by hand `left[1]`.
    """

    deals: list[Deal]
    swap: tuple[int, tuple[int, int]] | None = None
    penalties: list[tuple[int, int]] = field(default_factory=list)
    barred: tuple[int, int, bool] | None = None
    careless: tuple[int, int] | None = None
    cheat: int | None = None
    left: tuple[int, int] | None = None

    def empty_seat(self, hand):
        has_left = self.left and hand >= self.left[1]
        return self.by_player(hand, range(4)).index(self.left[0]) if has_left else None

    def is_barred(self, hand, seat):
        player, first = self.barred[:2] if self.barred else (None, 0)
        return seat is not None and hand >= first and self.by_player(hand, range(4))[seat] == player

    @property
    def sixteens(self):
        wreckers = [deal.wrecker for deal in self.deals if deal.wrecker is not None]
        return wreckers + ([self.barred[0]] if self.barred and self.barred[2] else [])

    @property
    def losers(self):
        gone = [self.cheat, *(self.left or ())[:1]]
        return {p for p in range(4) if p in gone or self.sixteens.count(p) > 1}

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
        for player, points in self.penalties + [(each, 16) for each in self.sixteens]:
            totals[player] -= points
        if self.careless:
            totals[self.careless[0]] -= sum(LADDER[: self.careless[1]])
        return totals

    @property
    def points(self):
        """Players who tie share their places' points. Whoever lost the match has no place."""
        ranked = sorted([t for p, t in enumerate(self.totals) if p not in self.losers])[::-1]
        shares = [
            [0]
            if player in self.losers
            else [p for p, t in zip(PLACE_POINTS, ranked, strict=False) if t == total]
            for player, total in enumerate(self.totals)
        ]
        return [Fraction(sum(share), len(share)) for share in shares]


def some_win(random, dealer, streak, empty):
    present = [seat for seat in range(4) if seat != empty]
    winner = random.choice([None, dealer, dealer, *present])
    if winner is None:
        return Deal(dealer, streak, None, empty=empty)
    feeder = random.choice([None] * 6 + [seat for seat in present if seat != winner])
    return Deal(dealer, streak, winner, random.choice(list(PATTERNS)), feeder, empty=empty)


def play(random, hands):
    penalties = [(random.randrange(4), random.choice([1, 8])) for _ in range(random.randrange(2))]
    truth = Truth([], penalties=penalties)
    if random.random() < 0.35:
        first = random.choice([1, random.randint(1, hands)])
        truth.swap = (first, tuple(random.sample(range(4), 2)))
    if random.random() < 0.35:
        truth.left = (random.randrange(4), random.randint(1, hands))
    deals, dealer, streak = truth.deals, random.randrange(4), 1
    while sum(not deal.void for deal in deals) < hands:
        empty = truth.empty_seat(len(deals) + 1)
        if dealer == empty:
            dealer, streak = (dealer + 1) % 4, 1
        deal = some_win(random, dealer, streak, empty)
        if deals and random.random() < 0.12:
            deals.append(replace(deal, void=True))
            continue
        deals.append(replace(deal, dead=deal.winner is not None and random.random() < 0.15))
        stays = deal.winner in (None, dealer)
        dealer, streak = (dealer, streak + 1) if stays else (deal.winner, 1)
    misbehave(random, truth)
    return truth


def misbehave(random, truth):
    """One player commits the grave offences, and another the minor ones."""
    others = [player for player, _ in [*truth.penalties, *filter(None, [truth.left])]]
    grave, minor = random.sample([player for player in range(4) if player not in others], 2)
    if random.random() < 0.5:
        truth.barred = (grave, random.randint(1, len(truth.deals)), random.random() < 0.6)
    if random.random() < 0.4:
        truth.careless = (minor, random.randint(1, len(LADDER)))
    if random.random() < 0.15:
        truth.cheat = grave
    for at, deal in enumerate(truth.deals):
        if deal.void:
            truth.deals[at] = replace(deal, wrecker=random.choice([None, grave, grave]))
        elif truth.is_barred(at + 1, deal.winner):
            truth.deals[at] = replace(deal, dead=True)
