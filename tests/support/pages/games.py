"""Matches for the viewer to show, put in through the API."""

import msgspec

from replays.play.simulation import simulate_match
from replays.rules.options import resolve

PLAYERS = ["甲", "乙", "丙", "丁"]
BAOTOU = ["1m", "2m", "3m", "4p", "5p", "6p", "7s", "8s", "9s", "E", "E", "E", "P"]
# The table forgot the baotou in the first hand, and wrote only scores for the third.
SHEET = [
    {"type": "hand", "dealer": 0},
    {"type": "result", "winner": 2, "hand": BAOTOU, "tile": "5m"},
    {"type": "score", "payments": [-2, -1, 4, -1]},
    {"type": "hand", "dealer": 2},
    {"type": "result", "winner": None},
    {"type": "hand", "dealer": 2},
    {"type": "score", "payments": [6, -1, -4, -1]},
]


def simulated(seed=1, hands=3):
    """The events after `match`, as JSON."""
    return msgspec.json.decode(
        msgspec.json.encode(simulate_match(resolve("club"), seed, hands)[1:])
    )


class Game:
    def __init__(self, site, events=(), **options):
        self.http = site.http
        created = self.http.post("/api/v1/matches", json={"players": PLAYERS, **options})
        self.id = created.raise_for_status().json()["id"]
        self.tokens = created.json()["seat_tokens"]
        self.path = f"/matches/{self.id}"
        if events:
            self.add(*events)

    def get(self, path, **query):
        return self.http.get(f"/api/v1{self.path}{path}", params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(f"/api/v1{self.path}{path}", json=body).raise_for_status().json()

    def add(self, *events):
        return self.post("/events", expected_version=self.get("")["version"], events=events)
