"""Times a review through the API and the worker, a member's trend, and the bots' replies."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.bench.taking_home import recording, timed
from tests.support.pages.games import PLAYERS, Game, simulated
from tests.support.serving import Process, eventually
from tests.support.tournaments.club import Club
from tests.support.tournaments.desk import Desk

HANDS, ROUNDS, READS = 8, 3, 30


def median_ms(work):
    return f"{1000 * statistics.median(timed(work)[1] for _ in range(READS)):.1f} ms"


def measure_reviews(server, club):
    desk, matches = Desk.start(server.http, PLAYERS, rounds=ROUNDS, hands=HANDS), []
    for number in range(1, ROUNDS + 1):
        [card] = desk.open(number, range(4))
        desk.record(card, *simulated(number, HANDS))
        desk.post(f"rounds/{number}/close")
        matches.append(f"/matches/{card['match']}")

    def is_done(match):
        return club.get(f"{match}/review")["status"] == "done"

    print(f"recording alone: {recording(server, lambda count: count < 100)}")
    for match, child in zip(matches, ("a new child", "a running child"), strict=False):
        _, seconds = timed(lambda match=match: eventually(lambda: is_done(match), 600))
        print(f"{HANDS} hands, from asking to done, in {child}: {seconds:.1f} s")
    meanwhile = recording(server, lambda n: n < 2 or n % 20 or not is_done(matches[-1]))
    print(f"recording during a review: {meanwhile}")
    member = f"/members/{club.id_of(PLAYERS[0])}"
    for name, path in (
        ("a stored review", f"{matches[0]}/review"),
        ("one hand's choices", f"{matches[0]}/hands/1/review"),
        (f"a trend of {ROUNDS} matches", f"{member}/trend"),
    ):
        print(f"{name}: {median_ms(lambda path=path: club.get(path))}")


def measure_bots(server, club):
    game = Game(server, dealing="service", hands=2, bots=[None, "expert", "expert", "expert"])
    player, waits, since = club.as_(game.tokens[0]), [], time.perf_counter()
    while not game.get("")["ended"]:
        state = player.get(f"{game.path}/state")
        if moves := state["legal_actions"]:
            waits.append(time.perf_counter() - since)
            move = next((each for each in moves if each["type"] == "pass"), moves[0])
            player.post(f"{game.path}/events", expected_version=state["version"], events=[move])
            since = time.perf_counter()
        time.sleep(0.01)
    median, most = 1000 * statistics.median(waits), 1000 * max(waits)
    print(f"against three experts, {len(waits)} waits: median {median:.0f} ms, most {most:.0f} ms")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Process(Path(folder), "serve")) as server,
    ):
        measure_reviews(server, Club(server.http))
        measure_bots(server, Club(server.http))
