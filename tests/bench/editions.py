"""Measures how much late records add to the log of a 500-player tournament."""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from tests.bench.standings import PLAYERS, totals
from tests.support.serving import Process
from tests.support.tournaments.desk import Desk, won


def log_size(desk):
    """The tournament's own rows come first in its archive."""
    return len(desk.send("GET", "archive").raise_for_status().content.split(b'\n{"stream"')[1])


def late_sheet(desk, card, random):
    desk.totals(card, totals(random))


def late_phone_entry(desk, card, random):
    desk.as_(card["recorder"]["token"]).record(card, *won(0, random.randrange(4)))


def ruling(desk, card, random):
    desk.rule(card, "penalty", seat=random.randrange(4), points=8)


def measure(server, late):
    random, desk = Random(1), Desk.start(server.http, PLAYERS, rounds=1)
    cards = desk.open(1)
    for card in cards if late is ruling else ():
        late_sheet(desk, card, random)
    desk.post("rounds/1/close", decision="The sheets follow.")
    before = log_size(desk)
    for card in cards:
        late(desk, card, random)
    sizes = f"{before / 1e6:.2f} MB to {log_size(desk) / 1e6:.2f} MB"
    print(f"{late.__name__} at {len(cards)} tables: {sizes}, {desk.get()['edition']} editions")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Process(Path(folder), "serve")) as server,
    ):
        for late in (late_sheet, late_phone_entry, ruling):
            measure(server, late)
