"""Measures how four `efficient` bots play, and prints `replays/play/values/measured.py`.

    python -m tests.bench.review_rates [HANDS] > measured.py

Its seeds start with "rates", and those of the `review` benchmark do not.
"""

import sys
from collections import Counter
from pprint import pformat
from textwrap import indent

from msgspec.structs import replace

from events.play import Chi, Discard, Draw, Pung
from events.tiles import KINDS
from replays.engine.fold import Fold
from replays.engine.hand_state import DISCARDED
from replays.play import efficient
from replays.play.seat_view import seat_view, unseen_by
from replays.play.simulation import simulate_match
from replays.play.values.odds import MOST_MARKS, tile_group, unwanted
from replays.rules.options import PRESETS
from replays.rules.shapes import WILD

TURNS, MELDS, STAGES = 14, 5, 6
GROUPS = [[tile for tile in range(KINDS) if tile_group(tile) == group] for group in range(5)]
DISCARDS_A_STAGE = 8
PRIOR_TURNS = 30  # a rare case leans on the turn before it, as if on so many more turns
PRIOR_WINS = 3


class Tally:
    def __init__(self):
        self.turns = Counter()  # by melds, discards made, wildcards unseen, and how it went
        self.observed, self.expected = Counter(), Counter()
        self.wins = Counter()

    def play(self, rules, seed, counts_tiles=False):
        def policy(table, moves, _):
            return efficient.choose(seat_view(table, moves[0].seat), moves)

        fold, turn = Fold(rules, 1), None
        for step, event in enumerate(simulate_match(rules, seed, 1, policy=policy), 1):
            table = fold.table
            if counts_tiles and isinstance(event, Draw | Discard):
                self.count_tile(table, event)
            if hasattr(event, "seat") and table.phase == DISCARDED:
                made = sum(discard.seat == event.seat for discard in table.river)
                viewer = table.players[(event.seat + 1 + step % 3) % 4]
                melds = len(table.players[event.seat].melds)
                turn = melds, min(made, TURNS - 1), unseen_by(table, viewer)[WILD]
                self.turns[*turn, "all"] += 1
                self.turns[*turn, "claim"] += isinstance(event, Chi | Pung)
            fold.apply(step, event)
        if fold.table.outcome == "win" and turn:
            self.turns[*turn, "win"] += 1
            facts = fold.table.readings[0].facts
            self.wins[facts.shape, facts.baotou, min(facts.wildcards, 1), min(facts.kongs, 1)] += 1

    def count_tile(self, table, event):
        """A draw as its drawer expected it, and a discard as the next seat did."""
        is_draw = isinstance(event, Draw)
        view = seat_view(table, (event.seat + (not is_draw)) % 4)
        stage, total = min(len(table.river) // DISCARDS_A_STAGE, STAGES - 1), sum(view.unseen)
        came, marks = view.role(event.tile), unwanted(view)
        group = tile_group(came)
        self.observed.update([(is_draw, stage, group), (is_draw, "marks", group, marks[came])])
        for each, tiles in enumerate(GROUPS):
            self.expected[is_draw, stage, each] += sum(view.unseen[t] for t in tiles) / total
        alike = sum(view.unseen[tile] for tile in GROUPS[group])
        for tile in GROUPS[group]:
            self.expected[is_draw, "marks", group, marks[tile]] += view.unseen[tile] / alike

    def total(self, melds, made, how):
        return sum(self.turns[melds, made, wild, how] for wild in range(5))

    def chances(self, how):
        rows = []
        for melds in range(MELDS):
            row, chance = [], rows[-1][melds] if rows else 0
            for made in range(TURNS):
                happened = self.total(melds, made, how) + PRIOR_TURNS * chance
                chance = happened / (self.total(melds, made, "all") + PRIOR_TURNS)
                row.append(0.0 if how == "claim" and melds == MELDS - 1 else chance)
            rows.append(row)
        return rows

    def by_wildcards(self):
        wins, factors = self.chances("win"), [1.0]
        cases = [(melds, made) for melds in range(MELDS) for made in range(TURNS)]
        for wild in reversed(range(5)):
            observed = sum(self.turns[*case, wild, "win"] for case in cases)
            expected = sum(self.turns[m, n, wild, "all"] * wins[m][n] for m, n in cases)
            factors.insert(0, (observed + PRIOR_WINS * factors[0]) / (expected + PRIOR_WINS))
        return factors[:-1]

    def tile_factors(self, is_draw):
        cases = [[(is_draw, stage, group) for group in range(5)] for stage in range(STAGES)]
        return [[self.observed[case] / self.expected[case] for case in row] for row in cases]

    def mark_factors(self, is_draw):
        marks = range(MOST_MARKS + 1)
        cases = [[(is_draw, "marks", group, mark) for mark in marks] for group in range(5)]
        return [[(self.observed[c] + 1) / (self.expected[c] + 1) for c in row] for row in cases]


def rounded(figures):
    if isinstance(figures, list | tuple):
        return type(figures)(map(rounded, figures))
    return round(figures, 3) if isinstance(figures, float) else figures


def table(rows):
    lines = (pformat(rounded(row), width=94, compact=True) + "," for row in rows)
    return "[\n" + indent("\n".join(lines), "    ") + "\n]  # fmt: skip"


def main(hands=12000):
    usual, strict = Tally(), Tally()
    presets = list(PRESETS.values())
    for number in range(hands):
        usual.play(presets[number % 3], f"rates/{number}", counts_tiles=number < hands // 3)
    for number in range(hands // 4):
        strict.play(replace(presets[number % 3], baotou_required=True), f"rates/strict/{number}")
    both = usual, strict
    shares = [[(*kind, n / t.wins.total()) for kind, n in t.wins.most_common(5)] for t in both]
    print(f'''"""How `efficient` bots played {hands} hands. tests/bench/review_rates.py writes this.

A list of two is without and with `baotou_required`, for which a quarter as many were played.
"""

from typing import Final

DISCARDS_A_STAGE: Final = {DISCARDS_A_STAGE}

# The chance that a seat's next turn is a win, or a claim: by its melds, then its discards so far.
WINS: Final = {table([tally.chances("win") for tally in both])}
CLAIMS: Final = {table([tally.chances("claim") for tally in both])}
# What that chance of a win is multiplied by, for a viewer who cannot see 0 to 4 wildcards.
BY_WILDCARDS: Final = {table([tally.by_wildcards() for tally in both])}
# The commonest wins: shape, baotou, wildcards, kongs, and their share of all.
KINDS_OF_WIN: Final = {table(shares)}

# How much likelier than by chance an unseen tile is to be drawn, or to be discarded by another
# seat. By stage of the hand, then: honours, ones and nines, twos and eights, the rest, wildcards.
DRAWN: Final = {table(usual.tile_factors(True))}
DISCARDED: Final = {table(usual.tile_factors(False))}
# The same among the tiles of each of those five groups, by their marks in `odds.unwanted`.
DRAWN_BY_MARKS: Final = {table(usual.mark_factors(True))}
DISCARDED_BY_MARKS: Final = {table(usual.mark_factors(False))}''')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
