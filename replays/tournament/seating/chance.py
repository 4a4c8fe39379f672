"""Seeded choices that come out the same in every Python."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

Seed = int | str
_Item = TypeVar("_Item")


class Chance:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, *seed: Seed) -> None:
        self.fraction = Random("/".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self.fraction())
