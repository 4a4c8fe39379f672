"""Finite fields, whose elements are the integers below their order, read as polynomials."""

from itertools import count
from typing import NamedTuple


class Field(NamedTuple):
    prime: int
    powers: list[int]  # of a primitive element: every element but 0, starting from 1

    def plus(self, one: int, other: int) -> int:
        return _plus(one, other, self.prime)

    def scaled(self, element: int, exponent: int) -> int:
        """The element times that power of the primitive element."""
        powers = self.powers
        return element and powers[(powers.index(element) + exponent) % len(powers)]


def field_of(order: int) -> Field | None:
    """The field of that order, which exists only for a power of a prime."""
    prime = next(factor for factor in count(2) if order % factor == 0)
    if prime**order % order:
        return None
    candidates = (_powers_of_x(order, prime, overflow) for overflow in range(1, order))
    return Field(prime, next(each for each in candidates if len({*each} - {0}) == order - 1))


def _powers_of_x(order: int, prime: int, overflow: int) -> list[int]:
    """1, x, x², …, where the first power too large for the field stands for `overflow`."""
    powers = [1]
    for _ in range(order - 2):
        carried, power = divmod(powers[-1] * prime, order)
        for _ in range(carried):
            power = _plus(power, overflow, prime)
        powers.append(power)
    return powers if overflow % prime else []  # otherwise x has no inverse


def _plus(one: int, other: int, prime: int) -> int:
    if not (one and other):
        return one or other
    return (one + other) % prime + prime * _plus(one // prime, other // prime, prime)
