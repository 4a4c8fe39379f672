"""Tournaments whose matches are recorded move by move."""

from tests.support.pages.games import simulated


def play_recorded(desk, number, hands=2, close=True):
    """A whole round, with another deal at each table."""
    cards = desk.open(number)
    for card in cards:
        desk.record(card, *simulated(f"{number}/{card['table']}", hands))
    if close:
        desk.post(f"rounds/{number}/close")
    return cards
