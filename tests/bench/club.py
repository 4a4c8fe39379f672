"""Times seasons, a member's page and a late ruling after ten years, through `caishen serve`."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from threading import Event

from tests.bench import club_history
from tests.bench.clients import DATABASES, empty_url
from tests.bench.history import MEMBERS
from tests.bench.standings import cpu_ms, timed, totals
from tests.support.serving import Process, bearer
from tests.support.tournaments.desk import Desk, won
from tests.support.tournaments.seasons import SeasonDesk

REPEATS = 20


def show(server, what, ask, before=lambda: None):
    times, cpu = [], 0
    for _ in range(REPEATS):
        before()
        cpu -= cpu_ms(server)
        times.append(timed(ask))
        cpu += cpu_ms(server)
    figures = f"median {median(times):.0f} ms, slowest {max(times):.0f}"
    print(f"{what}: {figures}; the server's processor {cpu / REPEATS:.0f}", flush=True)


def start_seasons(http):
    def season(first, last, **terms):
        return SeasonDesk.start(http, **{"from": f"{first}-01-01", "to": f"{last}-12-31"}, **terms)

    first, *_, last = club_history.YEARS
    return {
        "the first year": season(first, first),
        "the last year": season(last, last),
        "the last year, best 10": season(last, last, best=10, min_matches=5, attendance_points=1),
        "all ten years": season(first, last),
    }


def tables_and_pages(server, seasons):
    """Gives the first member, who has played 2,000 matches."""
    for name, season in seasons.items():
        print(f"{name}, the first time: {timed(season.send, 'GET', 'standings'):.0f} ms")
    desk = Desk.start(server.http, MEMBERS[:400], rounds=1, date=f"{club_history.YEARS[-1]}-12-30")
    ids, chance = desk.ids, Random(0)
    cards = iter(desk.open(1, *[range(seat, seat + 4) for seat in range(0, 400, 4)]))
    link = desk.post("/members/links", players=ids[:1])["links"][0]["token"]
    asks = {name: (f"/api/v1/seasons/{each.id}/standings", {}) for name, each in seasons.items()}
    del asks["the first year"]
    asks["a member's page"] = f"/members/{ids[0]}", bearer(link)
    for name, (path, headers) in asks.items():

        def ask(path=path, headers=headers):
            return server.http.get(path, headers=headers)

        ask()
        show(server, f"{name}, unchanged", ask)
        show(
            server, f"{name}, after a result", ask, lambda: desk.totals(next(cards), totals(chance))
        )
    return ids[0]


def record_until(desk, done):
    """The times of one table's entries, five a second."""
    match, times = desk.post("/matches", players=list("甲乙丙丁"), hands=100)["id"], []
    for version in count(1, 2):
        entry = {"expected_version": version, "events": won(0, 0, shape="standard")}
        times.append(timed(desk.send, "POST", f"/matches/{match}/events", **entry))
        if done.wait(0.2):
            return times
    return None


def late_ruling(server, seasons, member):
    desk, done = Desk(server.http), Event()
    watched = seasons["the first year"], seasons["all ten years"]
    oldest = Desk(server.http, watched[0].get()["events"][-1]["id"])
    match = oldest.get("rounds/1")["tables"][0]["match"]
    figures = desk.get(f"/matches/{match}/report")["official_totals"]
    seat, points = figures.index(max(figures)), max(figures) - min(figures) + 1

    def read():
        tables = [each.table("player", "points", "score") for each in watched]
        return *tables, watched[0].table("player", "rating")

    before = read()
    with ThreadPoolExecutor(1) as pool:
        recording, started = pool.submit(record_until, desk, done), time.perf_counter()
        desk.rule({"match": match}, "penalty", seat=seat, points=points)
        after = read()
        desk.get(f"/members/{member}")
        seconds = time.perf_counter() - started
        done.set()
        times = recording.result()
    assert all(sorted(old) != sorted(new) for old, new in zip(before, after, strict=True))
    print(f"a ruling on the oldest match, until tables and ratings show it: {seconds:.2f} s")
    print(f"  entries meanwhile: median {median(times):.0f} ms, slowest {max(times):.0f}")
    for path, method in (("editions", "POST"), ("archive", "GET")):
        print(f"the first year, {method} {path}: {timed(watched[0].send, method, path):.0f} ms")


def main():
    for kind in DATABASES:
        print(f"-- on {kind}", flush=True)
        with tempfile.TemporaryDirectory() as name, empty_url(kind) as url:
            club_history.restore(Path(name), url)
            with closing(Process(Path(name), "serve", CAISHEN_DATABASE_URL=url)) as server:
                seasons = start_seasons(server.http)
                late_ruling(server, seasons, tables_and_pages(server, seasons))
