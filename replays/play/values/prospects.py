"""The expected points and chance of winning of a hand, worked back from its last round."""

from mypy_extensions import mypyc_attr

from replays.play.values.odds import Odds


@mypyc_attr(acyclic=True)
class Prospect:
    """Entry `t` of each list holds at the start of round `t`, if nobody has won by then."""

    def __init__(self, points: list[float], wins: list[float]) -> None:
        self.points = points
        self.wins = wins


@mypyc_attr(acyclic=True)
class Branch:
    """A tile that may come, and what can be made of it: a win of `payout`, or play on to `then`.

    With `instead_of`, only what `then` gains over that counts. `chi` is the part of a claim's
    chance that needs the previous seat's discard.
    """

    def __init__(
        self,
        chance: float,
        then: Prospect | None,
        payout: float = 0.0,
        chi: float = 0.0,
        instead_of: Prospect | None = None,
    ) -> None:
        self.chance = chance
        self.then = then
        self.payout = payout
        self.chi = chi
        self.instead_of = instead_of


def prospect(
    odds: Odds,
    draws: list[Branch],
    claims: list[Branch],
    otherwise: Prospect | None = None,
    at_once: bool = False,
    widening: float = 1.0,
) -> Prospect:
    """Each branch is taken in the rounds in which it pays. Any other draw is discarded again.

    That leaves the same prospect a round later, or else `otherwise`. `at_once` is for a kong's
    replacement, which is drawn in the round that the kong was made in. `widening` multiplies
    every chance while there are draws to spare.
    """
    made = Prospect([odds.last] * (odds.rounds + 1), [0.0] * (odds.rounds + 1))
    idle = otherwise or made
    for now in range(odds.rounds - 1, -1, -1):
        wider = widening if odds.rounds - now > 2 else 1.0
        later, thinning = now + 1, wider * odds.thinning[now]
        idle_points, idle_wins = idle.points[later], idle.wins[later]
        points = wins = hits = 0.0
        for draw in draws:
            then, other = draw.then, draw.instead_of
            gain = -1.0
            if then is not None:
                gain = then.points[later] - (idle_points if other is None else other.points[later])
            if draw.payout > 0.0 and draw.payout - idle_points >= gain:
                if draw.payout >= idle_points:
                    points += draw.chance * (draw.payout - idle_points)
                    wins += draw.chance * (1.0 - idle_wins)
                    hits += draw.chance
            elif gain > 0.0 and then is not None:
                more = then.wins[later] - (idle_wins if other is None else other.wins[later])
                points += draw.chance * gain
                wins += draw.chance * more
                hits += draw.chance
        if hits * thinning > 1.0:
            thinning = 1.0 / hits
        points, wins = idle_points + thinning * points, idle_wins + thinning * wins
        if at_once:
            made.points[later], made.wins[later] = points, wins
            continue

        gained = more = hits = 0.0
        for claim in claims:
            then = claim.then
            if then is not None and then.points[later] > points:
                chance = wider * (claim.chance * odds.pungs[now] + claim.chi * odds.chis[now])
                gained += chance * (then.points[later] - points)
                more += chance * (then.wins[later] - wins)
                hits += chance
        first = 1.0 / max(1.0 + hits / 3.0, hits)  # of two claims in a round, only one is made
        survival = odds.survival[now]
        made.points[now] = odds.loss[now] + survival * (points + first * gained)
        made.wins[now] = survival * max(0.0, min(1.0, wins + first * more))
    return made
