"""Times an item from the request that causes it until each of 500 followers has it."""

import asyncio
import re
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

import msgspec
import psutil

from tests.bench.clients import DATABASES, Client, Timings, empty_url, every, run_for
from tests.support.serving import DIRECTOR_TOKEN, Process
from tests.support.tournaments.desk import Desk, won

FOLLOWERS = 500
TABLES = 16
HANDS = 40
SECONDS_BETWEEN = (1, 0.25)
TARGET_MS = 250


class Following:
    """Each follower has a token of its own: every other one a spectator's, the rest players'."""

    def __init__(self, server, desk, cards, tokens):
        self.server, self.cards, self.tokens = server, cards, tokens
        self.address = f"/feed?tournament={desk.id}&after="
        self.cursor = desk.get(f"{self.address}now")["cursor"]
        self.sent, self.timings = [], Timings()

    def note(self, items, count):
        """Hands are entered one after another, so a follower's nth item is the nth hand."""
        now = time.perf_counter()
        self.timings["items"] += [now - sent for sent in self.sent[count : count + len(items)]]
        assert all(item["type"] == "hand_finished" for item in items)
        return count + len(items)

    async def long_poll(self, token):
        client, cursor, count = Client(self.server.port, token, Timings()), self.cursor, 0
        while count < HANDS:
            answer = await client.ask("poll", f"{self.address}{cursor}&wait=30")
            cursor, count = answer["cursor"], self.note(answer["items"], count)

    async def event_stream(self, token):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        lines = [f"GET /api/v1{self.address}{self.cursor} HTTP/1.1", "Host: bench"]
        lines += [f"Authorization: Bearer {token}", "Accept: text/event-stream", "", ""]
        writer.write("\r\n".join(lines).encode())
        count = 0
        with closing(writer):
            while count < HANDS:
                found = re.findall(rb"\ndata: (.*)", await reader.readuntil(b"\n\n"))
                count = self.note([msgspec.json.decode(each) for each in found], count)

    async def enter_hands(self, seconds):
        client = Client(self.server.port, DIRECTOR_TOKEN, self.timings)
        waiting = f"caishen_waiting_requests {FOLLOWERS}.0"
        while waiting not in self.server.http.get("/metrics").text:
            await asyncio.sleep(0.2)
        async for _ in every(seconds, 0):
            if len(self.sent) == HANDS:
                return
            card = self.cards[len(self.sent) % TABLES]
            body = {"expected_version": card.get("version", 1), "events": won(0, 0)}
            self.sent.append(time.perf_counter())
            entered = await client.ask("entries", f"/matches/{card['match']}/events", body)
            card["version"] = entered["version"]


def tokens_for(desk):
    scopes = [{"role": "player", "player_id": player} for player in desk.ids]
    scopes = [each for scope in scopes for each in (scope, {"role": "spectator"})]
    wanted = islice(cycle(scopes), FOLLOWERS)
    return [desk.post("/tokens", tournament_id=desk.id, **scope)["token"] for scope in wanted]


def measure(server, way, seconds):
    desk = Desk.start(server.http, 4 * TABLES)
    tokens = tokens_for(desk)
    following = Following(server, desk, desk.open(1), tokens)
    followers = [getattr(following, way)(token) for token in tokens]
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    asyncio.run(run_for(60 + HANDS * seconds, [following.enter_hands(seconds), *followers]))
    used = (sum(process.cpu_times()[:2]) - before) / HANDS
    timings = following.timings
    assert len(timings["items"]) == FOLLOWERS * HANDS
    print(
        f"  {way.replace('_', ' ')}, a hand every {seconds} s: {used * 1000:.0f} ms of CPU a hand"
    )
    print(f"  {timings.summary('items')} (target {TARGET_MS})\n  {timings.summary('entries')}")


def main():
    for kind in DATABASES:
        print(f"{kind}, {FOLLOWERS} followers")
        with (
            tempfile.TemporaryDirectory() as folder,
            empty_url(kind) as url,
            closing(Process(Path(folder), "serve", CAISHEN_DATABASE_URL=url)) as server,
        ):
            for way in ("event_stream", "long_poll"):
                for seconds in SECONDS_BETWEEN:
                    measure(server, way, seconds)
