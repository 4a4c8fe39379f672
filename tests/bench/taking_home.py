"""Sizes and times of a fully recorded 16-table day, as an offline file and as a tidy export."""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.pages.browsing import Visitors, launch
from tests.support.pages.games import Game, simulated
from tests.support.serving import Process
from tests.support.tournaments.desk import API, Desk
from tests.support.tournaments.recorded import play_recorded

PLAYERS, ROUNDS, HANDS = 64, 4, 8
DOWNLOADERS = 32
SLOWDOWN = 4


def timed(work):
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def recording(server, goes_on):
    """How long each move takes to record, one after another with a pause between."""
    times, moves = [], simulated()
    while True:
        game = Game(server)
        for version, move in enumerate(moves, 1):
            if not goes_on(len(times)):
                median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
                return f"{len(times)} moves, median {median:.1f} ms, p99 {p99:.1f} ms"
            started = time.perf_counter()
            game.post("/events", expected_version=version, events=[move])
            times.append(1000 * (time.perf_counter() - started))
            time.sleep(0.02)


def download(server, path):
    return server.http.get(API + path, timeout=300).raise_for_status()


def measure_site(server, desk):
    path = f"/tournaments/{desk.id}/site?lang=zh"
    print(f"recording alone: {recording(server, lambda count: count < 200)}")
    with ThreadPoolExecutor(DOWNLOADERS) as pool:
        asked = [pool.submit(timed, lambda: download(server, path)) for _ in range(DOWNLOADERS)]
        meanwhile = recording(server, lambda _: not all(each.done() for each in asked))
    print(f"recording while {DOWNLOADERS} ask for the file: {meanwhile}")
    first = min(each.result()[1] for each in asked)
    site, again = timed(lambda: download(server, path))
    print(f"file: {len(site.content) / 1e6:.2f} MB, first {first:.1f} s, again {again:.2f} s")
    return site.content


def measure_opening(server, file):
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        page = Visitors(browser, server)(size="phone")
        devtools = page.context.new_cdp_session(page)
        page.goto(file.as_uri())  # the slowdown holds only within one renderer
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        _, loaded = timed(page.reload)
        page.locator("a[href^='#match']").last.evaluate("link => link.click()")
        _, shown = timed(page.locator("#board .tile").first.wait_for)
        print(
            f"Chromium slowed {SLOWDOWN} times: opens in {loaded:.2f} s, a match in {shown:.2f} s"
        )


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Process(Path(folder), "serve")) as server,
    ):
        desk = Desk.start(server.http, PLAYERS, rounds=ROUNDS, hands=HANDS)
        cards = [card for n in range(1, ROUNDS + 1) for card in play_recorded(desk, n, HANDS)]
        steps = sum(desk.get(f"/matches/{card['match']}")["version"] for card in cards)
        print(f"{len(cards)} matches, {steps} steps")
        (file := Path(folder) / "site.html").write_bytes(measure_site(server, desk))
        match, seconds = timed(lambda: download(server, f"/matches/{cards[0]['match']}/site"))
        print(f"one match, with hints: {len(match.content) / 1e6:.2f} MB in {seconds:.1f} s")
        for format in ("csv", "jsonl"):
            path = f"/tournaments/{desk.id}/hands?format={format}"
            export, seconds = timed(lambda path=path: download(server, path).content)
            lines = len(export.splitlines())
            print(f"{format}: {lines} lines, {len(export) / 1e6:.2f} MB in {seconds:.2f} s")
        measure_opening(server, file)
