"""The ladder of sanctions, and the steps of it that each offence allows.

After chapters 9 and 10 of the Mahjong International League's 2025 trial rules for Hangzhou
mahjong. These are proposals: only a referee's ruling applies one.
"""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from msgspec.structs import replace

from events.sanction import Offence, Sanction

MOST_POINTS: Final = 16

WARNING: Final = Sanction(warning="warning")
SERIOUS: Final = Sanction(warning="serious")
POINTS: Final = tuple(Sanction(points=points) for points in (1, 2, 4, 8, MOST_POINTS))
LOSS: Final = Sanction(excluded_from="match")
SUSPENSION: Final = Sanction(excluded_from="tournament")
LADDER: Final = (WARNING, SERIOUS, *POINTS, LOSS, SUSPENSION)

_MINOR: Final = (WARNING, SERIOUS, *POINTS[:-1])
_GRAVE: Final = (POINTS[-1], LOSS, SUSPENSION)
_NOTHING: Final = Sanction()
_DEAD: Final = Sanction(dead="hand")
_VOID: Final = Sanction(void_hand=True)

Ground = Literal["clause", "after_warning", "after_serious", "second_sixteen", "repeated"]


class Clause(NamedTuple):
    """One of `steps` is given, with one of `on_the_hand`. The first of each is the usual one.

    An offence that `climbs` earns the ladder's next step after a warning, up to 8 points.
    """

    number: str
    steps: tuple[Sanction, ...]
    on_the_hand: tuple[Sanction, ...] = (_NOTHING,)
    climbs: bool = False


CLAUSES: Final[dict[Offence, Clause]] = {
    "late": Clause("10.1", (POINTS[0],)),
    "late_over_10": Clause("10.1", (POINTS[1],)),
    "late_over_15": Clause("10.1", (LOSS,)),
    "cheating": Clause("10.2", (SUSPENSION,)),
    "passing_information": Clause("10.2", (SERIOUS, *POINTS), climbs=True),
    "unsporting_conduct": Clause("10.3", LADDER, climbs=True),
    "own_tiles_knocked_over": Clause("10.4", (WARNING,)),
    "own_tiles_shown": Clause("10.4", (SERIOUS, *POINTS), climbs=True),
    "others_tiles_exposed": Clause("10.4", POINTS, (_NOTHING, _VOID), climbs=True),
    "wall_wrecked": Clause("10.4", _GRAVE, (_VOID,)),
    "wrong_tile_count": Clause("10.5", (_NOTHING,), (_DEAD,)),
    "wrong_tile_count_on_purpose": Clause("10.5", _GRAVE, (_DEAD,)),
    "out_of_order": Clause("10.6", (WARNING, SERIOUS), climbs=True),
    "wrong_draw": Clause("10.6", (WARNING,), climbs=True),
    "wrong_draw_mattered": Clause("10.6", POINTS, climbs=True),
    "wrong_draw_kept": Clause("10.6", (WARNING,), (_DEAD,), climbs=True),
    "call_withdrawn": Clause("10.7", (WARNING, SERIOUS), climbs=True),
    "win_withdrawn": Clause("10.8", POINTS, climbs=True),
    "false_win": Clause("10.9", (POINTS[-1],), (Sanction(dead="match"), _DEAD)),
    "wrong_meld": Clause("10.10", (WARNING, SERIOUS), climbs=True),
    "wrong_meld_played_on": Clause("10.10", (WARNING, SERIOUS), (_DEAD,), climbs=True),
    "not_called_aloud": Clause("10.11", (WARNING,), climbs=True),
    "defying_referee": Clause("10.12", POINTS, climbs=True),
}


class Earlier(NamedTuple):
    """A sanction that the player has already had. A bare warning or penalty names no `offence`."""

    sanction: Sanction
    offence: Offence | None = None
    in_this_match: bool = True


class Proposal(NamedTuple):
    """`allowed` runs from the lightest step to the heaviest, and holds `proposed`."""

    proposed: Sanction
    allowed: list[Sanction]
    ground: Ground


def propose(offence: Offence, earlier: Sequence[Earlier], carry_over: bool = False) -> Proposal:
    """`earlier` is oldest first. Other matches' warnings count only if they `carry_over`."""
    clause = CLAUSES[offence]
    steps, step = list(clause.steps), clause.steps[0]
    ground: Ground = "clause"
    due = next_step([each for each in earlier if each.in_this_match or carry_over])
    if offence == "defying_referee" and any(each.offence == offence for each in earlier):
        steps, step, ground = [*steps, SUSPENSION], SUSPENSION, "repeated"
    elif clause.climbs and LADDER.index(due) > LADDER.index(step):
        steps = [each for each in LADDER if each in steps or each in _between(step, due)]
        step, ground = due, "after_warning" if due == SERIOUS else "after_serious"
    if any(each.in_this_match and each.sanction.points >= MOST_POINTS for each in earlier):
        second = replace(POINTS[-1], excluded_from="match")
        steps = [second if each == POINTS[-1] else each for each in steps]
        if step == POINTS[-1]:
            step, ground = second, "second_sixteen"
    allowed = [_joined(each, extra) for each in steps for extra in clause.on_the_hand]
    return Proposal(_joined(step, clause.on_the_hand[0]), allowed, ground)


def next_step(earlier: Sequence[Earlier]) -> Sanction:
    """What a minor offence earns now."""
    reached = -1
    for sanction, offence, _ in earlier:
        if sanction.warning is not None:
            reached = max(reached, _MINOR.index(Sanction(warning=sanction.warning)))
        elif reached >= _MINOR.index(SERIOUS) and (offence is None or CLAUSES[offence].climbs):
            paid = [place for place, step in enumerate(_MINOR) if step.points <= sanction.points]
            reached = max(reached, paid[-1])
    return _MINOR[min(reached + 1, len(_MINOR) - 1)]


def _between(lowest: Sanction, highest: Sanction) -> tuple[Sanction, ...]:
    return LADDER[LADDER.index(lowest) : LADDER.index(highest) + 1]


def _joined(step: Sanction, on_the_hand: Sanction) -> Sanction:
    return replace(step, dead=on_the_hand.dead, void_hand=on_the_hand.void_hand)
