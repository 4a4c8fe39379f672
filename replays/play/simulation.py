"""Seeded legal matches, for demos, tests and benchmarks."""

from collections.abc import Callable
from random import Random

from events.play import End, Match, Move, four
from events.transcript import Event
from replays.engine.fold import Fold
from replays.engine.hand_state import DISCARDED, OVER, HandState
from replays.play import bots, dealer
from replays.rules.options import Rules, overrides

SAMPLE_PLAYERS = ("甲", "乙", "丙", "丁")

Policy = Callable[[HandState, list[Move], Random], Move]


def simulate_match(
    rules: Rules,
    seed: int | str,
    hands: int = 8,
    base: int = 1,
    players: tuple[str, str, str, str] = SAMPLE_PLAYERS,
    policy: Policy = bots.choose,
) -> list[Event]:
    random = Random(seed)
    house = overrides(rules)
    spec = {"preset": rules.preset, **house} if house else rules.preset
    events: list[Event] = [Match(players, format=1, rules=spec, base=base)]
    fold = Fold(rules, base)

    def play(event: Event) -> None:
        events.append(event)
        fold.apply(len(events), event)

    for _ in range(hands):
        dice = (random.randint(1, 6), random.randint(1, 6))
        for event in dealer.opening(fold, random.randbytes(32).hex(), dice, random.randrange(4)):
            play(event)
        table = fold.hands[-1]
        while table.phase != OVER or table.score is None:
            play(dealer.follow_up(table) or _decide(table, policy, random))
    totals = (sum(t.payments[seat] for t in fold.hands) for seat in range(4))
    events.append(End(four(totals)))
    return events


def _decide(table: HandState, policy: Policy, random: Random) -> Event:
    offers = [dealer.offers(table, seat) for seat in dealer.deciders(table)]
    moves = [policy(table, moves, random) if len(moves) > 1 else moves[0] for moves in offers]
    return dealer.outcome(table, moves) if table.phase == DISCARDED else moves[0]
