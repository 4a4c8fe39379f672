"""Shows that scores sum to zero, apart from what is listed."""

from typing import Literal

from msgspec import Struct

from replays.tournament.tallies import Tallies, exact


class Adjustment(Struct, frozen=True):
    """What a player gained or lost with nobody on the other side. `step` names a penalty."""

    kind: Literal["match_penalty", "penalty", "bye"]
    round: int
    player: str
    score: int
    points: float = 0
    match: str | None = None
    step: int | None = None
    reason: str | None = None


class Imbalance(Struct, frozen=True):
    """A table whose own figures do not sum to zero."""

    round: int
    table: int
    match: str
    score: int


class Reconciliation(Struct):
    """`total` is every row's score, fillers too. `unexplained` is `total` less the adjustments."""

    balanced: bool
    total: int
    unexplained: int
    adjustments: list[Adjustment]
    imbalances: list[Imbalance]


def reconcile(tallies: Tallies) -> Reconciliation:
    adjustments, imbalances = [], []
    for each in tallies.rounds:
        for table, match in enumerate(each.matches, 1):
            result = tallies.results[match]
            if result.voided or not result.counts:
                continue
            if surplus := sum(result.scores[: len(result.players)]):
                imbalances.append(Imbalance(each.number, table, match, surplus))
            if result.scores != result.official_totals:
                seats = zip(result.players, result.official_totals, result.scores, strict=False)
                adjustments += [
                    Adjustment("match_penalty", each.number, player, after - before, match=match)
                    for player, after, before in seats
                    if after != before
                ]
        adjustments += [
            Adjustment("bye", each.number, player, line.score, line.points)
            for player in each.seating.byes
            for line in tallies.of[player].lines
            if (line.round, line.kind) == (each.number, "bye")
        ]
    adjustments += [
        Adjustment(
            "penalty", p.round, p.player, -p.score, float(-exact(p.points)), None, step, p.reason
        )
        for step, p in tallies.penalties.items()
    ]
    total = sum(tally.score for tally in tallies.of.values())
    unexplained = total - sum(adjustment.score for adjustment in adjustments)
    balanced = not unexplained and not imbalances
    return Reconciliation(balanced, total, unexplained, adjustments, imbalances)
