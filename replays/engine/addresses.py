"""An event's permanent address: its step, plus an index for a move that a ruling put in."""

from typing import Final

Address = int

_STEPS: Final = 1 << 20


def address_of(step: int, index: int = 0) -> Address:
    return step + index * _STEPS


def step_of(address: Address) -> int:
    return address % _STEPS


def index_of(address: Address) -> int:
    return address // _STEPS


def label(address: Address) -> str:
    """`90` for a recorded step, `95.2` for the second move that the ruling at step 95 put in."""
    index = index_of(address)
    return f"{step_of(address)}.{index}" if index else str(address)
