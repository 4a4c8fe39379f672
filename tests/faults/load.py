"""Clients that retry as real ones do, and note all that was acknowledged."""

import itertools
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import httpx
import msgspec

from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from service.application.imports.parts import PART_MATCHES
from tests.support.service.uploads import SUBMISSIONS, log
from tests.support.serving import DIRECTOR_TOKEN, bearer
from tests.support.tournaments.desk import players_on

RECORDERS = 4
UPLOAD_SIZES = (1, 1, 3, 20, 100, PART_MATCHES + 50)
UNFINISHED_UPLOADS = 3
TABLES, ROUNDS = 12, 3
PATIENCE_SECONDS = 180


@dataclass
class Directed:
    """What a tournament's acknowledged commands must have left."""

    scores: Counter = field(default_factory=Counter)
    live: set = field(default_factory=set)
    voided: set = field(default_factory=set)
    editions: int = 0
    commands: int = 0


class Load:
    """`urls()` gives the servers that are up just now."""

    def __init__(self, urls, seed):
        self.events = {}  # by match: those after the first
        self.receipts = []
        self.uploads = {}  # by submission: its matches' titles, or None if it is unreadable
        self.tournaments = {}  # by id
        self.retries = 0
        self._urls = urls
        self._over = threading.Event()
        self._http = httpx.Client(headers=bearer(DIRECTOR_TOKEN), timeout=60, trust_env=False)
        self._pool = ThreadPoolExecutor(RECORDERS + 2)
        work = [self._record] * RECORDERS + [self._upload, self._direct]
        self._running = [
            self._pool.submit(each, random.Random(f"{seed}/{n}")) for n, each in enumerate(work)
        ]

    def raise_any_failure(self):
        for each in self._running:
            if each.done():
                each.result()

    def finish(self):
        """Every request under way is seen to its answer, so nothing stored is unacknowledged."""
        self._over.set()
        self._pool.shutdown()
        self.raise_any_failure()

    def close(self):
        self._over.set()
        self._http.close()

    def ask(self, method, path, **details):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                for url in random.sample(urls := self._urls(), min(len(urls), 1)):
                    answer = self._http.request(method, url + path, **details)
                    if answer.status_code != 503:
                        assert answer.is_success, answer.text
                        return answer.json()
            except httpx.TransportError:
                pass
            assert not self._http.is_closed
            self.retries += 1
            time.sleep(0.1)
        raise TimeoutError(f"{method} {path}")

    def has_ended(self, submission):
        return self.ask("GET", f"{SUBMISSIONS}/{submission}")["status"] in ("done", "failed")

    def _record(self, chance):
        while not self._over.is_set():
            match, *left = msgspec.to_builtins(
                simulate_match(resolve("club"), str(chance.random()), 2)
            )
            created = self.ask("POST", "/api/v1/matches", json={"players": match["players"]})
            path = f"/api/v1/matches/{created['id']}/events"
            stored = self.events[created["id"]] = []
            while left and not self._over.wait(0.05):
                size = chance.randint(1, 4)
                body = {"expected_version": len(stored) + 1, "events": left[:size]}
                key = {"Idempotency-Key": str(len(stored))}
                self.receipts.append(self.ask("POST", path, json=body, headers=key)["receipt"])
                stored += left[:size]
                del left[:size]

    def _upload(self, chance):
        numbers, unfinished = itertools.count(), []
        while not self._over.wait(0.5):
            unfinished = [each for each in unfinished if not self.has_ended(each)]
            if len(unfinished) < UNFINISHED_UPLOADS:
                titles = [str(next(numbers)) for _ in range(chance.choice(UPLOAD_SIZES))]
                content = b"".join(log(title=title) for title in titles)
                if chance.random() < 0.15:
                    content, titles = content + b"unreadable\n", None
                unfinished.append(self.ask("POST", SUBMISSIONS, content=content)["id"])
                self.uploads[unfinished[-1]] = titles

    def _direct(self, chance):
        while not self._over.is_set():
            setup = {"name": "示例赛", "rounds": ROUNDS, "seating": "swiss"}
            tournament = self.ask("POST", "/api/v1/tournaments", json=setup)["id"]
            done = self.tournaments[tournament] = Directed()
            for _ in self._commands(tournament, done, chance):
                if self._over.wait(0.05):
                    return

    def _commands(self, tournament, done, chance):
        """Yields whenever `done` has caught up with the answers."""

        def post(path, **body):
            done.commands += 1
            key = {"Idempotency-Key": str(done.commands)}
            return self.ask("POST", f"/api/v1/{path}", json=body, headers=key)

        own = f"tournaments/{tournament}"
        post(f"{own}/players", players=[{"name": f"{tournament}{n}"} for n in range(4 * TABLES)])
        for number in range(1, ROUNDS + 1):
            cards = post(f"{own}/rounds/{number}/open")["cards"]
            while chance.random() < 0.6:
                post(f"{own}/rounds/{number}/cancel", reason="重新排座")
                done.voided |= {card["match"] for card in cards}
                yield
                cards = post(f"{own}/rounds/{number}/open")["cards"]
            done.live |= {card["match"] for card in cards}
            for card in cards:
                totals, players = chance.sample([9, 1, -3, -7], 4), players_on(card)
                ending = [{"type": "end", "totals": totals}]
                post(f"matches/{card['match']}/events", expected_version=1, events=ending)
                done.scores.update(dict(zip(players, totals, strict=True)))
                yield
            post(f"{own}/rounds/{number}/close")
            post(
                f"matches/{card['match']}/rulings", kind="penalty", seat=0, points=2, reason="迟到"
            )
            done.scores[players[0]] -= 2
            done.editions += 2
            yield
