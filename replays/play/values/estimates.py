"""Where the search stops: the prospect of a hand that is known only by its distance and width.

A waiting hand's next step comes as readily as its own tiles allow. Other steps come as those of
a typical hand do, sooner for a wide hand and later for a narrow one.
"""

from math import exp, log
from typing import Final

from replays.play.values.odds import Odds
from replays.play.values.prospects import Branch, Prospect, prospect
from replays.rules.options import Rules
from replays.rules.scoring import Facts, Reading

# A typical hand's chance a round of a step with a real tile, by wildcards held and then distance.
STEP: Final = [
    [0.0, 0.055, 0.21, 0.33, 0.44, 0.54, 0.62],
    [0.0, 0.120, 0.29, 0.41, 0.51, 0.60, 0.67],
    [0.0, 0.230, 0.42, 0.52, 0.60, 0.66, 0.72],
]
# The same for a step to baotou by a draw and by a claim, with one wildcard and with more.
BAOTOU_DRAW: Final = [
    [0.0, 0.055, 0.12, 0.22, 0.32, 0.42, 0.50],
    [0.0, 0.125, 0.21, 0.32, 0.42, 0.50, 0.56],
]
BAOTOU_CLAIM: Final = [
    [0.0, 0.065, 0.14, 0.17, 0.18, 0.18, 0.18],
    [0.0, 0.130, 0.18, 0.19, 0.19, 0.19, 0.19],
]
PAIRS_STEP: Final = 0.031  # for each single tile
PERSISTENCE: Final = 0.7  # the share of a hand's pace that its next step keeps
MOST_PACE: Final = 1.5

_GRAIN: Final = 0.04  # chances that differ by less than this share one estimate
_FARTHEST: Final = 6


class Estimates:
    """`wild_chances` is the chance of drawing a wildcard, by how many have been had."""

    def __init__(self, rules: Rules, odds: Odds, wild_chances: list[float]) -> None:
        self.rules = rules
        self.odds = odds
        self.wild_chances = wild_chances
        self._known: dict[int, Prospect] = {}
        self._payouts: dict[int, float] = {}

    def payout(
        self, pairs: bool, baotou: bool, wild: int, kongs: int, floats: int, replacement: bool
    ) -> float:
        """What the engine pays for a win without quads."""
        key = ((((wild * 8 + kongs) * 8 + floats) * 2 + pairs) * 2 + baotou) * 2 + replacement
        payout = self._payouts.get(key)
        if payout is None:
            shape = "seven_pairs" if pairs else "standard"
            facts = Facts(shape, 0, baotou, wild, kongs, floats, replacement)
            payout = float(Reading(self.rules, facts).multiplier * self.odds.payout)
            self._payouts[key] = payout
        return payout

    def far(self, to_win: int, to_ready: int, wild: int, pace: float) -> Prospect:
        """Two or more draws from a win as sets. `pace` is the log of its speed over the typical."""
        grade = _grade(exp(min(pace, MOST_PACE) - MOST_PACE))
        key = _key(0, to_win, to_ready, wild, grade)
        known = self._known.get(key)
        if known is None:
            pace = MOST_PACE - grade * _GRAIN
            step = 1 - (1 - _step(to_win, wild)) ** exp(pace)
            pace *= PERSISTENCE
            nearer = self._typical(to_win - 1, to_ready - 1, wild, pace)
            draws = [Branch(step * (1 - self._wild_chance(wild)), nearer)]
            if self._wild_chance(wild) > 0:
                nearer = self._typical(to_win - 1, to_ready - 1, wild + 1, pace)
                draws.append(Branch(self._wild_chance(wild), nearer))
            self._known[key] = known = prospect(self.odds, draws, [])
        return known

    def waiting(self, to_ready: int, wild: int, wins: float, draw: float, claim: float) -> Prospect:
        """The chances are of a real tile that wins, and of one drawn or claimed towards baotou."""
        grades = _grade(wins), _grade(draw) // 3 * 3 + 1, _grade(claim) // 4 * 4 + 2
        key = _key(1, 1, to_ready, wild, (grades[0] * 256 + grades[1]) * 256 + grades[2])
        known = self._known.get(key)
        if known is not None:
            return known
        wins, draw, claim = _chance(grades[0]), _chance(grades[1]), _chance(grades[2])
        payout = self._plain_payout(False, wild)
        draws, claims = [Branch(wins, None, payout)], []
        if wild > 0:
            nearer = self._nearer_baotou(to_ready - 1, wild)
            both = min(wins, draw)
            draws = [Branch(wins - both, None, payout), Branch(both, nearer, payout)]
            draws.append(Branch(draw - both, nearer))
            claims.append(Branch(claim, nearer))
        if self._wild_chance(wild) > 0:
            nearer = self._nearer_baotou(to_ready - 1, wild + 1)
            payout = self._plain_payout(False, wild + 1)
            draws.append(Branch(self._wild_chance(wild), nearer, payout))
        self._known[key] = known = prospect(self.odds, draws, claims)
        return known

    def ready(self, pairs: bool, wild: int, kongs: int, floats: int) -> Prospect:
        """Any draw wins, and some leave a wildcard to float."""
        key = _key(2 + pairs, 1, 0, wild, kongs * 8 + floats)
        known = self._known.get(key)
        if known is not None:
            return known
        wild_chance = self._wild_chance(wild + floats)
        payout = self.payout(pairs, True, wild, kongs, floats, False)
        draws, claims, spare = [], [], 0.0
        if wild > 1:
            spare = PAIRS_STEP if pairs else BAOTOU_DRAW[0][1]
            floated = self.ready(pairs, wild - 1, kongs, floats + 1)
            draws.append(Branch(spare, floated, payout))
            claims.append(Branch(0.0 if pairs else BAOTOU_CLAIM[0][1], floated))
        draws.append(Branch(1 - spare - wild_chance, None, payout))
        if wild_chance > 0:
            payout = self.payout(pairs, True, wild + 1, kongs, floats, False)
            draws.append(Branch(wild_chance, self.ready(pairs, wild, kongs, floats + 1), payout))
        self._known[key] = known = prospect(self.odds, draws, claims)
        return known

    def pairs(self, to_win: int, wild: int, step: float) -> Prospect:
        """Seven pairs. With a wildcard, the draw that wins may be used for baotou instead."""
        if to_win == 0:
            return self.ready(True, wild, 0, 0)
        grade = _grade(step)
        key = _key(4, to_win, 0, wild, grade)
        known = self._known.get(key)
        if known is not None:
            return known
        draws = []
        for held in (wild, wild + 1):
            chance = _chance(grade) if held == wild else self._wild_chance(wild)
            if chance > 0:
                payout = self._plain_payout(True, held) if to_win == 1 else 0.0
                typical = PAIRS_STEP * (2 * to_win - 3 + held)
                nearer = self.pairs(to_win - 1, held, typical) if to_win > 1 or held else None
                draws.append(Branch(chance, nearer, payout))
        self._known[key] = known = prospect(self.odds, draws, [])
        return known

    def _typical(self, to_win: int, to_ready: int, wild: int, pace: float) -> Prospect:
        if self.rules.baotou_required and wild > 0:
            return self._nearer_baotou(to_ready, wild, pace)
        if to_win > 1:
            return self.far(to_win, to_ready, wild, pace)
        return self._nearer_baotou(max(1, to_ready), wild, pace)

    def _nearer_baotou(self, to_ready: int, wild: int, pace: float = 0.0) -> Prospect:
        if to_ready <= 0:
            return self.ready(False, wild, 0, 0)
        place, width = min(to_ready, _FARTHEST), exp(pace)
        wins = 0.0 if self.rules.baotou_required and wild else min(0.9, width * _step(1, wild))
        draw = min(0.9, width * BAOTOU_DRAW[min(wild, 2) // 2][place])
        claim = min(0.9, width * BAOTOU_CLAIM[min(wild, 2) // 2][place])
        return self.waiting(to_ready, wild, wins, draw, claim)

    def _plain_payout(self, pairs: bool, wild: int) -> float:
        is_barred = self.rules.baotou_required and wild > 0
        return 0.0 if is_barred else self.payout(pairs, False, wild, 0, 0, False)

    def _wild_chance(self, had: int) -> float:
        return self.wild_chances[had] if had < len(self.wild_chances) else 0.0


def _step(to_win: int, wild: int) -> float:
    return STEP[min(wild, 2)][min(to_win, _FARTHEST)]


def _grade(chance: float) -> int:
    return 200 if chance < 0.001 else int(0.5 - log(min(chance, 1.0)) / _GRAIN)


def _chance(grade: int) -> float:
    return 0.0 if grade >= 200 else exp(-grade * _GRAIN)


def _key(kind: int, to_win: int, to_ready: int, wild: int, rest: int) -> int:
    return (((rest * 8 + kind) * 16 + to_win) * 16 + to_ready) * 8 + wild
