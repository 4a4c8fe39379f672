"""Who sits out when the count is no multiple of four."""

from collections.abc import Collection, Iterable, Sequence

from replays.tournament.seating.rounds import History


def share_byes(
    orders: Iterable[Sequence[int]], history: History, byes_first: Collection[int]
) -> list[list[int]]:
    """Each round's byes, given each round's players in the order that settles ties.

    Those in `byes_first` sit out before anyone else. Then come the fewest byes so far, and then
    the most matches played, so that a late arrival does not begin with a bye.
    """
    had = history.byes.copy()
    rounds = []
    for order in orders:
        queue = sorted(
            order, key=lambda p: (p not in byes_first, had[p], -history.played[p] - history.byes[p])
        )
        rounds.append(sorted(queue[: len(order) % 4]))
        had.update(rounds[-1])
    return rounds
