"""A minute of a 500-player day's last round, with and without 200 earlier tournaments.

Every player has their own page open, and every table a phone. The requests and their pace are
those of the pages' scripts.
"""

import asyncio
import tempfile
import time
from contextlib import closing, contextmanager
from math import inf
from pathlib import Path
from random import Random
from statistics import median

import msgspec
import psutil

from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from tests.bench import history
from tests.bench.clients import DATABASES, Client, Timings, empty_url, every, run_for, signed_in
from tests.support.serving import DIRECTOR_TOKEN, Process
from tests.support.tournaments.desk import Desk

ROUNDS = 4
OPENING_SECONDS, WARM_UP_SECONDS, SECONDS = 30, 60, 60
SECONDS_A_HAND, SECONDS_A_MOVE = 120, 3
EVERY_MOVE_TABLES = 25
REFEREES, VIEWERS = 4, 20
REST_SECONDS, PLAYER_REST_SECONDS = 0.5, 5
SEEN_AT_THE_TABLE = ("hand", "discard", "chi", "pung")


async def follow_feed(client, tournament, read, rest, chance, own_matches=None):
    """As `lib/feed.js` and `lib/backlog.js` do. The pages are opened at different moments."""
    await asyncio.sleep(chance.random() * OPENING_SECONDS)
    query = "updates=true" + (f"&tournament={tournament}" if tournament else "")
    cursor, wait, others, due, read_at = "now", 0, set(), inf, 0
    while True:
        answer = await client.ask("wait", f"/feed?{query}&after={cursor}&wait={wait}")
        items, now = answer["items"], time.monotonic()
        others.update(item.get("match_id") for item in items)
        if not wait or now - read_at > 60 or any(_is_urgent(each, own_matches) for each in items):
            due = now
        elif items and due == inf:
            due = now + chance.random() * min(len(others), 60)
        if due - now <= rest:
            await asyncio.sleep(due - now)
            await read()
            due, read_at = inf, time.monotonic()
        await asyncio.sleep(wait and (rest if due == inf else 2 * rest))
        cursor, wait = answer["cursor"], 25 if due == inf else rest


def _is_urgent(item, own_matches):
    is_play = item["type"] in ("hand_finished", "match_ended", "updated")
    return own_matches is None or not is_play or item.get("match_id") in {None, *own_matches}


def player_page(client, tournament, player, chance):
    known, matches = None, set()

    async def read():
        nonlocal known
        own = await client.ask("player's page", f"/tournaments/{tournament}/players/{player}")
        matches.update(each["table"]["match"] for each in own["schedule"])
        if (results := [own["schedule"], own["overview"]["version"]]) != known:
            await client.ask("record", f"/players/{player}")
            known = results

    return follow_feed(client, tournament, read, PLAYER_REST_SECONDS, chance, matches)


async def follow(client, path, version, on_news=None):
    while True:
        news = await client.ask("wait", f"{path}?after={version}&wait=25")
        if news["version"] != version and on_news:
            await on_news(news["version"])
        version = news["version"]


async def recorder(clients, at, card, events, seconds, chance):
    (client, other, third), match = clients, f"/matches/{card['match']}"

    pad, sending = None, asyncio.Lock()

    async def on_news(version):
        async with sending:
            is_known = pad and pad["report"]["version"] == version
        if not is_known:
            await other.ask("pad", f"{match}/pad")

    async def enter():
        nonlocal pad
        pad = await client.ask("pad", f"{match}/pad")
        async for _ in every(seconds, chance.random()):
            body = {"expected_version": pad["report"]["version"], "event": next(events)}
            body["expected_hash"] = pad["hash"]
            if seconds == SECONDS_A_HAND:
                await client.ask("preview", f"{match}/entries/preview", body)
            async with sending:
                await client.ask("entry", f"{match}/entries", body)
                pad = await client.ask("pad", f"{match}/pad")

    async def clock(client):
        async for _ in every(10, chance.random()):
            await client.ask("brief", f"{at}?brief=true")

    await asyncio.gather(enter(), clock(third), follow(other, f"{match}/events", 2, on_news))


def screen(client, tournament, paths, chance):
    """The console and the projector read more only when the revision has changed."""
    revision, at = None, f"/tournaments/{tournament}"

    async def read():
        nonlocal revision
        known, revision = revision, (await client.ask("brief", f"{at}?brief=true"))["revision"]
        for path in paths if revision != known else ():
            await client.ask("screens", at + path)

    return follow_feed(client, tournament, read, REST_SECONDS, chance)


def docket(client, chance):
    return follow_feed(client, None, lambda: client.ask("docket", "/docket"), REST_SECONDS, chance)


def pages(server, timings):
    chance = Random(1)
    desk = Desk.start(
        server.http, history.MEMBERS, rounds=ROUNDS, hands=8, seating="swiss", minutes=90
    )
    for number in range(1, ROUNDS):
        history.play_round(desk, number, chance)
    cards, at = desk.open(ROUNDS), f"/tournaments/{desk.id}"
    desk.post(f"rounds/{ROUNDS}/clock", action="start")

    def client(token=DIRECTOR_TOKEN):
        return Client(server.port, signed_in(server, token), timings)

    for player in desk.ids:
        link = desk.post("/tokens", role="player", tournament_id=desk.id, player_id=player)
        yield player_page(client(link["token"]), desk.id, player, chance)
    for table, card in enumerate(cards):
        if table < EVERY_MOVE_TABLES:
            played = msgspec.to_builtins(simulate_match(resolve("club"), table, 1))
            events = [_as_seen(event) for event in played if event["type"] in SEEN_AT_THE_TABLE]
            first, events, seconds = events[0], events[1:], SECONDS_A_MOVE
            events += [{"type": "incident", "kind": "other"}] * 40  # should the hand be short
        else:
            first, seconds = {"type": "hand", "dealer": 0}, SECONDS_A_HAND
            events = [{"type": "result", "winner": chance.randrange(4), "shape": "standard"}]
        desk.record(card, first)
        phone = [client(card["recorder"]["token"]) for _ in range(3)]
        yield recorder(phone, at, card, iter(events), seconds, chance)
    for card in cards[:VIEWERS]:
        yield follow(client(card["seats"][0]["token"]), f"/matches/{card['match']}/steps", 2)
    yield screen(client(), desk.id, ["", "/standings"], chance)
    yield screen(client(), desk.id, ["/screen", "/standings"], chance)
    yield from (docket(client(), chance) for _ in range(REFEREES))


def _as_seen(event):
    return {name: value for name, value in event.items() if name != "commitment"}


def play_day(server):
    """Milliseconds for an entry at the 99th percentile."""
    timings, process, cpu = Timings(), psutil.Process(server.process.pid), []
    running = list(pages(server, timings))

    async def warm_up():
        await asyncio.sleep(WARM_UP_SECONDS)
        timings.clear()
        cpu.append(sum(process.cpu_times()[:2]))

    asyncio.run(run_for(WARM_UP_SECONDS + SECONDS, [warm_up(), *running]))
    cores = (sum(process.cpu_times()[:2]) - cpu[0]) / SECONDS
    memory = sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
    del timings["wait"]
    print(*map(timings.summary, sorted(timings)), sep="\n")
    print(f"{cores:.2f} cores and {memory / 1e6:.0f} MB", flush=True)
    return timings.p99("entry"), cores


def record_time(server):
    known = server.http.get("/api/v1/players", params={"name": "选手1"}).json()["players"]
    path = f"/api/v1/players/{max(known, key=lambda each: each['tournaments'])['id']}"
    times = []
    for _ in range(100):
        started = time.perf_counter()
        server.http.get(path).raise_for_status()
        times.append(time.perf_counter() - started)
    return median(times) * 1000


@contextmanager
def serving(kind, tournaments):
    print(f"-- on {kind}, after {tournaments} tournaments", flush=True)
    with tempfile.TemporaryDirectory() as name, empty_url(kind) as url:
        if tournaments:
            history.restore(tournaments, Path(name), url)
        with closing(Process(Path(name), "serve", CAISHEN_DATABASE_URL=url)) as server:
            yield server


def main():
    few, many = history.SIZES
    for kind in DATABASES:
        with serving(kind, 0) as server:
            empty = play_day(server)
        with serving(kind, few) as server:
            short = record_time(server)
        with serving(kind, many) as server:
            long, full = record_time(server), play_day(server)
        slower, busier = (after / before for after, before in zip(full, empty, strict=True))
        print(f"against the empty database: {slower:.2f}x at p99, {busier:.2f}x the cores")
        print(f"a player's record: {short:.1f} ms, then {long:.1f} ms: {long / short:.1f}x")
