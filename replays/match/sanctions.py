"""The rulings that sanction a player, whichever their kind, and whom each is against."""

from collections.abc import Sequence

from events.play import Match
from events.review import Ruling, Substitution
from events.sanction import Sanction
from replays.match.lineup import Lineup, Person

NO_SANCTION = Sanction()


def sanction_of(ruling: Ruling) -> Sanction:
    """A bare warning, penalty or dead hand is a sanction of one part."""
    if ruling.kind == "warning":
        return Sanction(warning="serious" if ruling.serious else "warning")
    if ruling.kind == "penalty":
        return Sanction(points=ruling.points or 0)
    if ruling.kind == "dead_hand":
        return Sanction(dead=ruling.through or "hand")
    return ruling.sanction or NO_SANCTION


def acts_on_a_hand(ruling: Ruling) -> bool:
    sanction = sanction_of(ruling)
    return sanction.dead is not None or sanction.void_hand


def may_precede_its_hand(ruling: Ruling) -> bool:
    """A table that enters only results has no record yet of the hand that it is playing."""
    return ruling.kind in ("sanction", "warning") or ruling.through is not None


def voids_its_hand(ruling: Ruling) -> bool:
    """A hand that was never recorded leaves nothing to void: the next one entered replaces it."""
    return ruling.kind == "void_hand" or (sanction_of(ruling).void_hand and ruling.step is not None)


def offender(
    match: Match,
    substitutions: Sequence[tuple[int, Substitution]],
    step: int,
    player: int,
    hand: int,
) -> Person:
    """Who played for the listed `player`. Whoever took over that hand after `step` is not meant."""
    known = [(at, each) for at, each in substitutions if at < step or each.hand < hand]
    return Lineup(match, known).playing(player, hand)
