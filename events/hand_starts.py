"""Finds where hands start. It looks at every stored event, so it is plain, for mypyc to compile."""

from events.play import Hand


def hand_starts(events: list[object]) -> list[int]:
    opener: object = Hand
    return [index for index, event in enumerate(events) if type(event) is opener]
