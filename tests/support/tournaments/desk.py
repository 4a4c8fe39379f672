"""A director's desk: the tournament routes, through a test client or a real server."""

import json

import httpx

API = "/api/v1"


class Desk:
    def __init__(self, http, tournament_id=None, token=None):
        self.http, self.id, self.token = http, tournament_id, token

    @classmethod
    def start(cls, http, players=8, **setup):
        """`players` is a count, or names, or entries."""
        desk = cls(http)
        desk.id = desk.post("/tournaments", name="示例赛", **setup)["id"]
        names = [f"选手{n:02}" for n in range(1, players + 1)] if type(players) is int else players
        if names:
            desk.enter(*names)
        return desk

    def as_(self, token):
        """An empty token is the public."""
        return Desk(self.http, self.id, token)

    def send(self, method, path, content=None, key=None, **body):
        """A path with no leading slash is under the tournament."""
        own = f"/tournaments/{self.id}{'/' if path[:1].isalpha() else ''}"
        whole = path if path.startswith("/") else own + path
        headers = {} if key is None else {"Idempotency-Key": key}
        if self.token is not None:
            headers["Authorization"] = f"Bearer {self.token}" if self.token else "none"
        if content is None and method != "GET":
            content = json.dumps(body).encode()
        return self.http.request(method, API + whole, content=content, headers=headers)

    def ok(self, method, path, **arguments):
        response = self.send(method, path, **arguments)
        assert response.is_success, response.text
        return response.json()

    def refused(self, method, path, **arguments):
        response = self.send(method, path, **arguments)
        assert response.is_client_error, response.text
        return response.json()["code"]

    def get(self, path=""):
        return self.ok("GET", path)

    def post(self, path, **arguments):
        return self.ok("POST", path, **arguments)

    def configure(self, **changes):
        return self.ok("PATCH", "", **changes)

    def enter(self, *players):
        entries = [{"name": each} if isinstance(each, str) else each for each in players]
        return self.post("players", players=entries)["players"]

    @property
    def ids(self):
        return [player["id"] for player in self.get()["players"]]

    def rows(self, query=""):
        return {row["player"]: row for row in self.get(f"standings{query}")["rows"]}

    def open(self, number, *tables, byes=()):
        """`tables` and `byes` are indexes into the roster."""
        if tables:
            ids = self.ids
            named = [[ids[index] for index in table] for table in tables]
            self.ok("PUT", f"rounds/{number}/seating", tables=named, byes=[ids[i] for i in byes])
        return self.post(f"rounds/{number}/open")["cards"]

    def record(self, card, *events):
        match = f"/matches/{card['match']}"
        return self.post(
            f"{match}/events", expected_version=self.get(match)["version"], events=events
        )

    def totals(self, card, totals):
        return self.record(card, {"type": "end", "totals": totals})

    def rule(self, card, kind, **details):
        return self.post(f"/matches/{card['match']}/rulings", kind=kind, reason="示例", **details)

    def play(self, number, *totals, tables=(), byes=()):
        """A whole round on totals alone. The last totals serve for any further tables."""
        cards = self.open(number, *tables, byes=byes)
        for index, card in enumerate(cards):
            self.totals(card, totals[min(index, len(totals) - 1)])
        self.post(f"rounds/{number}/close")
        return cards


def client_of(app, token):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.Client(transport=httpx.WSGITransport(app), base_url="http://test", headers=headers)


def won(dealer, winner, **result):
    return [{"type": "hand", "dealer": dealer}, {"type": "result", "winner": winner, **result}]


def log(names, *events):
    lines = [{"type": "match", "players": list(names)}, *events]
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines).encode()


def names_on(card):
    return [seat["name"] for seat in card["seats"]]


def players_on(card):
    return [seat["player"] for seat in card["seats"]]
