"""Whom a call for the referee, or a ruling, is about."""

from events.play import Incident
from events.review import Ruling
from events.transcript import Event
from replays.engine.addresses import Address, step_of
from replays.match.lineup import Lineup
from replays.match.sanctions import offender
from replays.match.state import MatchState


def names_at_call(audit: MatchState, address: Address, hand: int) -> list[str]:
    """By seat. A call made before a hand's play is not about a substitute who then came in."""
    step, lineup = step_of(address), audit.lineup
    if not lineup.substitutions or _follows_play(audit, step, hand):
        return audit.names(hand)
    known = [(at, each) for at, each in lineup.substitutions if at < step or each.hand < hand]
    then = Lineup(audit.transcript.match, known)
    return [then.playing(player, hand).name for player in audit.decisions.seated(hand)]


def names_at_step(audit: MatchState, address: Address, hand: int, event: Event) -> list[str]:
    """By seat, for the sentence that says what a step did."""
    if isinstance(event, Ruling):
        is_by_seat = event.kind in ("adopt_stated", "dead_hand")
        ruled_on = audit.decisions.hand_of.get(address, event.hand or 0)
        if event.kind in ("sanction", "warning"):  # these are the person's own, a substitute's too
            match, changes = audit.transcript.match, audit.lineup.substitutions
            return [offender(match, changes, address, at, ruled_on).name for at in range(4)]
        return audit.names(ruled_on) if is_by_seat else list(audit.players)
    is_call = isinstance(event, Incident)
    return names_at_call(audit, address, hand) if is_call else audit.names(hand)


def reported_names(audit: MatchState) -> list[str | None]:
    """For each of the report's incidents, the player whom it names."""
    return [
        None if incident.seat is None else names_at_call(audit, address, hand)[incident.seat]
        for address, hand, incident in audit.fold.incidents
    ]


def _follows_play(audit: MatchState, step: int, hand: int) -> bool:
    if hand == 0:
        return False
    table = audit.hands[hand - 1]
    first = table.river[0].address if table.river else table.ended_at
    return 0 < step_of(first) < step
