"""Whether one result is the sum of others of its day, as a ledger's row for a whole evening is."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

# Each person with their score.
Scores = tuple[tuple[str, int], ...]
Agreement = Literal["exact", "close"]


class DaySums:
    """What each person scored in some results of one day."""

    def __init__(self, parts: Sequence[Scores]) -> None:
        self._totals, self._parts = Counter[str](), dict[str, list[set[tuple[str, int]]]]()
        for part in parts:
            self._totals.update(dict(part))
            for person, _ in part:
                self._parts.setdefault(person, []).append(set(part))

    def agreement(self, whole: Scores) -> Agreement | None:
        """It is close if half of the scores agree. Zeros agree too easily to be evidence."""
        agreeing, scored = len(self._agreeing(whole)), sum(bool(score) for _, score in whole)
        if agreeing < 2 or 2 * agreeing < scored:
            return None
        is_exact = all(self._totals[person] == score for person, score in whole)
        return "exact" if is_exact else "close"

    def has_one_like(self, whole: Scores) -> bool:
        """Whether a single part explains all that agrees, so that `whole` may be its correction."""
        agreeing = self._agreeing(whole)
        return any(agreeing <= part for p, _ in agreeing for part in self._parts[p])

    def spend(self, whole: Scores) -> None:
        """A person's sum stands for one result only."""
        for person, _ in whole:
            self._totals.pop(person, None)

    def _agreeing(self, whole: Scores) -> set[tuple[str, int]]:
        return {(person, n) for person, n in whole if n and self._totals[person] == n}
