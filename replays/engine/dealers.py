"""Who deals next, and on what streak."""

from replays.engine.findings import NOBODY
from replays.engine.hand_state import HandState
from replays.rules.options import Rules
from replays.rules.payments import Stakes


def due_dealers(previous: HandState | None, empty: int = NOBODY) -> list[int]:
    """Who may deal after this hand: anyone at the start, or after an unfinished one."""
    if empty != NOBODY:
        return sorted({(seat + 1) % 4 if seat == empty else seat for seat in due_dealers(previous)})
    if previous is None or previous.played_on():
        return [0, 1, 2, 3]
    carried = previous.carried_stakes()
    if len(carried) == 1:
        return _due(previous, carried[0])
    return sorted({seat for stakes in carried for seat in _due(previous, stakes)})


def next_stakes(
    rules: Rules, base: int, previous: HandState | None, dealer: int | None, first_streak: int
) -> list[Stakes]:
    """Every dealer and streak that the record allows for the next hand."""
    if previous is None:
        dealers = due_dealers(None) if dealer is None else [dealer]
        return [Stakes(rules, base, seat, first_streak) for seat in dealers]
    return _following(_unfinished_play(previous) if previous.played_on() else previous, dealer)


def stakes_for_three(
    rules: Rules,
    base: int,
    previous: HandState | None,
    dealer: int | None,
    first_streak: int,
    empty: int,
) -> list[Stakes]:
    """As `next_stakes`. A deal that falls to the empty seat passes to the next, on a new streak."""
    heir, due = (empty + 1) % 4, due_dealers(previous)
    if dealer == empty or (due == [empty] and dealer in (None, heir)):
        return [Stakes(rules, base, heir, 1, empty)]
    return [
        Stakes(rules, base, stakes.dealer, stakes.streak, empty)
        for stakes in next_stakes(rules, base, previous, dealer, first_streak)
        if stakes.dealer != empty
    ]


def _following(previous: HandState, dealer: int | None) -> list[Stakes]:
    leads = [
        (before, seat)
        for before in previous.carried_stakes()
        for seat in _due(previous, before)
        if dealer is None or dealer == seat
    ]
    if not leads and dealer is not None:
        leads = [(before, dealer) for before in previous.carried_stakes()]
    step = 0 if previous.voided else 1
    found = {(seat, before.streak + step if seat == before.dealer else 1) for before, seat in leads}
    base = previous.stakes[0].base
    return [Stakes(previous.rules, base, seat, streak) for seat, streak in sorted(found)]


def _unfinished_play(previous: HandState) -> HandState:
    """Stands for the play after a hand's end: its rest, or once scored, a hand with no `hand`."""
    stakes = _following(previous, None) if previous.moved_after_score else previous.stakes
    return HandState(previous.rules, previous.number, previous.start, stakes)


def _due(previous: HandState, stakes: Stakes) -> list[int]:
    if previous.voided or previous.outcome == "exhausted":
        return [stakes.dealer]
    return [previous.winner] if previous.outcome == "win" else [0, 1, 2, 3]
