"""Times each phone page on a slow link, from opening its address until it can be used."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.support.pages.browsing import Visitors, launch
from tests.support.pages.directing import get, post, sample_names, tables_of, tournament_of
from tests.support.pages.games import SHEET, Game, simulated
from tests.support.serving import Process

LINK = {"offline": False, "latency": 150, "downloadThroughput": 125e3, "uploadThroughput": 125e3}
SLOWDOWN = 4
RUNS = 5
FIRST_TARGET_MS, NEXT_TARGET_MS = 2000, 500
# A message posted from an animation frame arrives once that frame is painted.
NOTE_WHEN_USABLE = """(function look() {
    const face = document.querySelector(".near .tile use, .picker .tile use");
    const isFaceless = face?.parentNode.getClientRects().length && !face.getBBox().width;
    if (!document.querySelector(%r) || isFaceless) return requestAnimationFrame(look);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => console.info(`usable ${Date.now()}`);
    port2.postMessage(0);
})()"""


class Page(NamedTuple):
    """`usable` selects something that only a working page has. With no path, a link is scanned."""

    usable: str
    token: str | None = None
    path: str | None = None


def pages_of(site):
    def token(role, **scope):
        return post(site, "/tokens", role=role, **scope)["token"]

    at = tournament_of(site, sample_names(32), opened=True)
    tournament = {"tournament_id": at.rpartition("/")[2]}
    player = token("player", player_id=get(site, at)["players"][0]["id"], **tournament)
    card = token("recorder", match_id=tables_of(site, at)[0]["match"])
    played, flagged = Game(site, simulated(hands=8)), Game(site, SHEET)
    dealt, referee = Game(site, dealing="service"), token("referee")
    return {
        "recorder, from its card": Page("#stage button", card),
        "player's page, from its link": Page("main table, main .card h2", player),
        "dealt table, from its link": Page(".near .held .tile", dealt.tokens[0]),
        "docket, from its link": Page(".waiting", referee),
        "case": Page(".explanation", referee, f"/desk/{flagged.id}"),
        "replay": Page(".near .held .tile", referee, played.path),
        "list of matches": Page("main a[href^='/matches/']", referee, "/matches"),
        "standings": Page("main tbody tr", player, f"{at}#standings"),
        "calculator": Page(".picker .tile", None, "/calculator"),
    }


def milliseconds_until_usable(tab, address):
    tab.goto("about:blank")
    with tab.expect_console_message(lambda message: message.text.startswith("usable")) as noted:
        started = time.time()
        tab.goto(address, wait_until="commit")
    return int(noted.value.text.split()[1]) - 1000 * started


def measure(visit, page):
    """The first use, with nothing in the browser's cache, and the next one."""
    tab = visit("/sign-in" if page.path else None, page.path and page.token, "phone", "zh")
    tab.add_init_script(NOTE_WHEN_USABLE % page.usable)
    devtools = tab.context.new_cdp_session(tab)
    devtools.send("Network.enable")
    devtools.send("Network.clearBrowserCache")
    devtools.send("Network.emulateNetworkConditions", LINK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    first = milliseconds_until_usable(tab, page.path or f"/sign-in#{page.token}")
    address = page.path or tab.url
    tab.wait_for_timeout(1000)  # for what the page fetches once it is usable
    again = milliseconds_until_usable(tab, address)
    tab.context.close()
    return first, again


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Process(Path(folder), "serve")) as server,
        sync_playwright() as playwright,
    ):
        visit = Visitors(launch(playwright), server)
        for name, page in pages_of(server).items():
            runs = [measure(visit, page) for _ in range(RUNS)]
            first, again = map(statistics.median, zip(*runs, strict=True))
            is_met = first <= FIRST_TARGET_MS and again <= NEXT_TARGET_MS
            print(f"{name}: {first:.0f} ms, then {again:.0f} ms{'' if is_met else ' (over)'}")
