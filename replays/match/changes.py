"""How a match's official figures differ between two of its versions."""

from events.play import four
from events.review import MAX_LISTED_HANDS, ChangedHand, HandFigures, Outcome
from replays.engine.addresses import Address
from replays.engine.findings import NOBODY
from replays.engine.hand_state import HandState
from replays.match.state import MatchState
from replays.rules.payments import liable_shares


def figure_changes(before: MatchState, after: MatchState) -> Outcome:
    """A hand has its number in `after`, or in `before` if it was taken out."""
    old, new = hands_by_identity(before), hands_by_identity(after)
    changed = []
    for identity, table in (old | new).items():
        was = _figures(before, old[identity]) if identity in old else None
        now = _figures(after, new[identity]) if identity in new else None
        if was != now:
            changed.append(ChangedHand(table.number, was, now))
    changed.sort(key=lambda each: each.hand)
    return Outcome(
        totals_before=four(before.official_totals),
        totals=four(after.official_totals),
        hands=tuple(changed[:MAX_LISTED_HANDS]),
        more_hands=max(0, len(changed) - MAX_LISTED_HANDS),
    )


def hands_by_identity(audit: MatchState) -> dict[Address, HandState]:
    """Keyed alike in every version of a match, whatever number a hand comes to have."""
    return {audit.corrections.identity(table.start): table for table in audit.hands}


def _figures(audit: MatchState, table: HandState) -> HandFigures:
    decisions, dealer = audit.decisions, table.known_dealer()
    seated = decisions.seated(table.number)
    liable = [seated[seat] for seat in range(4) if liable_shares(table.winner, seat, table.links)]
    return HandFigures(
        payments=four(decisions.by_player(table.number, decisions.official(table))),
        dealer=None if dealer is None else seated[dealer],
        streak=table.known_streak(),
        winner=None if table.winner == NOBODY else seated[table.winner],
        multiplier=table.multiplier if table.readings else 0,
        liable=tuple(sorted(liable)),
        voided=table.voided,
    )
