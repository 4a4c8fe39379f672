"""A match as its callers reach it, and small records to enter."""

import json

import msgspec

from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from tests.support.serving import bearer

API = "/api/v1"
PLAYERS = ["甲", "乙", "丙", "丁"]
END = {"type": "end"}


def body_of(response):
    return json.loads(response.text)


def accepted(response, status=201):
    assert response.status_code == status, response.text
    return body_of(response)


def refusal(response):
    return response.status_code, body_of(response).get("code")


def hand(dealer):
    return {"type": "hand", "dealer": dealer}


def result(winner, **facts):
    return {"type": "result", "winner": winner, "shape": "standard", "baotou": False, **facts}


def score(*payments):
    return {"type": "score", "payments": list(payments)}


# Under `club`. 丙 wins with baotou, which the table forgets, then deals and wins twice more.
UNDERPAID = [hand(0), result(2, baotou=True), score(-2, -1, 4, -1)]
SECOND = [hand(2), result(2), score(-2, -2, 6, -2)]
THIRD = [hand(2), result(2), score(-4, -4, 12, -4)]


def simulated(seed, hands=1, rules="club"):
    """A legal seeded record's events, without its `match` and `end`."""
    return json.loads(msgspec.json.encode(simulate_match(resolve(rules), seed, hands)[1:-1]))


def log_of(*hands, players=PLAYERS):
    events = [{"type": "match", "players": players}, *(event for each in hands for event in each)]
    return "".join(json.dumps(event) + "\n" for event in events).encode()


class Table:
    """One caller's way into one match, through Flask's test client or through httpx."""

    def __init__(self, client, created, headers=None):
        self.client, self.created, self.headers = client, created, headers or {}
        self.id = created["id"]
        self.path = f"{API}/matches/{self.id}"

    @classmethod
    def start(cls, client, *hands, **match):
        created = client.post(f"{API}/matches", json={"players": PLAYERS, **match})
        table = cls(client, accepted(created))
        for events in hands:
            table.add(*events)
        return table

    def held_by(self, token):
        return Table(self.client, self.created, bearer(token))

    def seat(self, seat):
        return self.held_by(self.created["seat_tokens"][seat])

    @property
    def recorder(self):
        return self.held_by(self.created["recorder_token"])

    @property
    def public(self):
        """Publishes the match."""
        assert self.client.put(f"{self.path}/publication").status_code == 204
        return Table(self.client.application.test_client(), self.created)

    def get(self, route):
        return self.client.get(self.path + route, headers=self.headers)

    def post(self, route, key=None, **body):
        headers = {**self.headers, **({"Idempotency-Key": key} if key else {})}
        return self.client.post(self.path + route, json=body, headers=headers)

    def read(self, route):
        return accepted(self.get(route), 200)

    @property
    def version(self):
        return self.read("")["version"]

    @property
    def report(self):
        return self.read("/report")

    @property
    def official(self):
        return self.report["official_totals"]

    @property
    def open_findings(self):
        return [(f["code"], f["hand"]) for f in self.report["findings"] if not f["settled_by"]]

    def send(self, *events):
        return self.post("/events", expected_version=self.version, events=events)

    def add(self, *events):
        return accepted(self.send(*events))

    def undo(self, **body):
        return self.post("/undo", expected_version=self.version, **body)

    def try_ruling(self, kind, **body):
        return self.post("/rulings", kind=kind, reason="核实", **body)

    def rule(self, kind, **body):
        """The ruling's step. Its preview must store nothing, and must come true."""
        before = self.report
        preview = accepted(self.post("/rulings/preview", kind=kind, reason="核实", **body), 200)
        assert self.report == before
        ruled = accepted(self.try_ruling(kind, **body))
        after = self.report
        assert preview["official_totals_before"] == before["official_totals"]
        assert preview["official_totals"] == ruled["official_totals"] == after["official_totals"]
        assert preview["provisional"] == after["provisional"]
        hands = dict(enumerate(before["hands"], 1))
        hands |= {change["hand"]: change["after"] for change in preview["hands"]}
        foreseen = [shown for shown in hands.values() if shown]
        assert after["hands"][: len(foreseen)] == foreseen  # the service may deal one more
        return ruled["step"]

    def amend(self, op, step, *events, index=0):
        edit = {"op": op, "step": step, "index": index, "events": events}
        return self.rule("amend", edits=[edit])

    def attach(self, content, query=""):
        return self.client.post(f"{self.path}/evidence?{query}", data=content, headers=self.headers)

    def move(self, seat, kind, tile=None, /, **fields):
        """Posts with the seat's own token, where the service deals."""
        return self.seat(seat).send(move(seat, kind, tile, **fields))

    def discard_and_pass(self, seat, tile):
        accepted(self.move(seat, "discard", tile))
        for other in {0, 1, 2, 3} - {seat}:
            accepted(self.move(other, "pass"))


def move(seat, kind, tile=None, /, **fields):
    return {"type": kind, "seat": seat, **({"tile": tile} if tile else {}), **fields}
