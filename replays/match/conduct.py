"""A match's sanctions, each against the person who earned it, and what they leave standing."""

from collections.abc import Sequence
from typing import NamedTuple

from events.review import Ruling
from events.sanction import DeadFor, Sanction, WarningLevel
from replays.match.lineup import Person
from replays.match.sanctions import NO_SANCTION, offender, sanction_of
from replays.match.state import MatchState


class Given(NamedTuple):
    """`person` was playing for the listed `player` in `hand`. A `revoked_by` step takes it back."""

    step: int
    ruling: Ruling
    sanction: Sanction
    player: int
    person: Person
    hand: int
    revoked_by: int | None


def sanctions_given(audit: MatchState) -> list[Given]:
    """Oldest first, the revoked ones too."""
    given, rulings = [], audit.rulings
    for step, ruling in rulings.written.items():
        sanction, named = sanction_of(ruling), ruling.seat or 0
        if sanction == NO_SANCTION or step in rulings.invalid:
            continue
        hand = audit.decisions.hand_of.get(step) or ruling.hand or _hand_at(audit, step)
        player = audit.decisions.seated(hand)[named] if ruling.kind == "dead_hand" else named
        person = offender(audit.transcript.match, audit.lineup.substitutions, step, player, hand)
        revoked_by = rulings.revoked_by.get(step)
        given.append(Given(step, ruling, sanction, player, person, hand, revoked_by))
    return given


def against_seats(audit: MatchState, given: Sequence[Given], hand: int) -> list[list[Given]]:
    """By seat, those that stand against whoever sits there for this hand."""
    if not given:
        return [[], [], [], []]
    sitting = [(at, audit.lineup.playing(at, hand)) for at in audit.decisions.seated(hand)]
    standing = [each for each in given if each.revoked_by is None]
    return [[each for each in standing if (each.player, each.person) == who] for who in sitting]


def worst_warning(given: Sequence[Given]) -> WarningLevel | None:
    levels = [each.sanction.warning for each in given]
    return "serious" if "serious" in levels else "warning" if "warning" in levels else None


def dead_for(given: Sequence[Given], hand: int) -> DeadFor | None:
    """For how long these sanctions keep their player from winning, as of this hand."""
    if any(each.sanction.dead == "match" and each.hand <= hand for each in given):
        return "match"
    return "hand" if any(each.sanction.dead and each.hand == hand for each in given) else None


def suspended_ids(audit: MatchState) -> tuple[str, ...]:
    """The players whom this match's standing rulings suspend from its tournament."""
    ids = {g.person.id for g in _exclusions(audit) if g.sanction.excluded_from == "tournament"}
    return tuple(sorted(filter(None, ids)))


def lost_seats(audit: MatchState) -> tuple[int, ...]:
    """The places whose credited player has lost the match, even if a substitute plays on."""
    credited = audit.lineup.credited
    return tuple(sorted({g.player for g in _exclusions(audit) if credited[g.player] == g.person}))


def _exclusions(audit: MatchState) -> list[Given]:
    if not any(ruling.empty_from for ruling in audit.rulings.written.values()):
        return []
    return [g for g in sanctions_given(audit) if g.sanction.excluded_from and not g.revoked_by]


def _hand_at(audit: MatchState, step: int) -> int:
    """The hand in play when a ruling was made, or else the next."""
    position = audit.record.positions.get(step, 0)
    hand = audit.record.hand_at(position)
    ended_at = audit.hands[hand - 1].ended_at if hand else 0
    is_over = hand == 0 or 0 < audit.record.positions.get(ended_at, 0) < position
    return hand + is_over if not audit.ended else max(1, min(hand + is_over, len(audit.hands)))
