"""Counts the bytes that one player's page receives for each move at a dealt table."""

import runpy
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.pages.browsing import Visitors, launch
from tests.support.pages.games import Game
from tests.support.serving import ROOT, Process

HANDS = 4
PLAYERS = 500
SECONDS_A_MOVE = 2

choose = runpy.run_path(ROOT / "docs/examples/play_seat.py")["choose"]


def moves_played(game):
    """Plays every seat to the match's end, and gives the version after each move."""
    state = game.get("/state")
    while actions := state["legal_actions"]:
        own = [move for move in actions if move["seat"] == actions[0]["seat"]]
        move = choose({**state, "legal_actions": own})
        game.post("/events", expected_version=state["version"], events=[move])
        earlier, state = state, game.get("/state")
        if state["version"] != earlier["version"]:
            yield state["version"]


def main():
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Process(Path(folder), "serve")) as server,
        sync_playwright() as playwright,
    ):
        game = Game(server, dealing="service", hands=HANDS)
        page = Visitors(launch(playwright), server)(game.path, game.tokens[0], "phone", "zh")
        expect(page.locator("#moves")).to_be_visible()
        devtools, sizes, moves = page.context.new_cdp_session(page), [], 0
        devtools.send("Network.enable")
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        for version in moves_played(game):
            expect(page.locator("#place")).to_have_text(f"第 {version} 步")
            moves += 1
    each = sum(sizes) / moves
    print(
        f"{moves} moves in {HANDS} hands: {len(sizes) / moves:.2f} requests and {each:,.0f} bytes "
        f"a move for each player, headers included. {PLAYERS} players with a move every "
        f"{SECONDS_A_MOVE} s take {each * PLAYERS / SECONDS_A_MOVE / 1e6:.2f} MB a second."
    )
