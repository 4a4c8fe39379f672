"""Downloaded files, opened from the disk once their server has stopped."""

import json
import zlib
from base64 import b64decode, b64encode
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from service.web.assets import files
from tests.support.pages.browsing import Visitors
from tests.support.pages.games import SHEET, Game, simulated
from tests.support.serving import DIRECTOR_TOKEN, Process
from tests.support.tournaments.desk import Desk
from tests.support.tournaments.recorded import play_recorded

HOSTILE = "</script><b>甲&'"
NAMES = [HOSTILE, *"乙丙丁戊己庚辛"]
# What a reader sees at each step from here to the match's end.
WALK = """async () => {
    const $ = (selector) => document.querySelector(selector);
    const shown = (id) => $(id).innerHTML.replace(/ href="[^"]*"/g, "");
    const parts = ["#board", "#did", "#place", ".explanation", "#flags", "#advice", "#sheet"];
    const seen = [];
    for (;;) {
        const disabled = [...document.querySelectorAll(".stage button")].map((b) => b.disabled);
        seen.push([...parts.filter($).map(shown), disabled.join()]);
        if ($("#next").disabled) return seen;
        const place = $("#place").textContent;
        $("#next").click();
        for (let waits = 0; $("#place").textContent === place; waits++) {
            if (waits > 4000) throw new Error(`Stuck at ${place}`);
            await new Promise((go) => setTimeout(go, 5));
        }
    }
}"""


def walk(page):
    expect(page.locator("#place")).to_contain_text("1")
    return page.evaluate(WALK)


@pytest.fixture(scope="module")
def home(browser, tmp_path_factory):
    """The files, and what the live viewer showed before the server stopped."""
    folder = tmp_path_factory.mktemp("home")
    with closing(Process(folder, "serve")) as server, closing(Visitors(browser, server)) as visit:
        desk = Desk.start(server.http, NAMES, rounds=2, hands=2)
        ruled, other = play_recorded(desk, 1)
        desk.rule(ruled, "penalty", seat=1, points=8)
        desk.rule(ruled, "void_hand", hand=2)
        desk.record(desk.open(2)[0], *simulated(9, 1)[:12])
        sheet = Game(server, [*SHEET, *simulated(5, 1)[:-1], {"type": "end"}])
        views = {
            "ruled": (ruled["match"], "step=1"),
            "hidden": (other["match"], "step=1&seat=2&hide=1"),
            "hinted": (sheet.id, "step=1&hints=1"),
        }
        live = {
            name: walk(visit(f"/matches/{match}?{query}", DIRECTOR_TOKEN, language="zh"))
            for name, (match, query) in views.items()
        }
        saved = {}
        for name, path, button in [
            ("tournament", f"/tournaments/{desk.id}#standings", "下载离线网页"),
            ("match", sheet.path, "离线回放"),
        ]:
            page = visit(path, DIRECTOR_TOKEN, language="zh")
            with page.expect_download(timeout=90_000) as download:
                page.get_by_role("link", name=button).click()
            download.value.save_as(folder / f"{name}.html")
            saved[name] = (folder / f"{name}.html").as_uri()
        rows = desk.get("standings")["rows"]
    return SimpleNamespace(**saved, views=views, live=live, rows=rows, port=server.port)


@pytest.fixture
def visit(browser, home):
    with closing(Visitors(browser, home)) as visitors:
        visitors.tolerate(r"^request to another host: file://.*/(tournament|match)\.html(#.*)?$")
        yield visitors
        assert visitors.faults == []


@pytest.mark.parametrize("view", ["ruled", "hidden", "hinted"])
def test_every_step_looks_as_it_did_in_the_live_viewer(visit, home, view):
    match, query = home.views[view]
    file = home.match if view == "hinted" else home.tournament
    steps = walk(visit(f"{file}#match={match}&{query}"))
    assert len(steps) == len(home.live[view]) > 40
    for step, live in zip(steps, home.live[view], strict=True):
        assert step == live


def test_the_standings_read_with_scripts_off(visit, home):
    page = visit(home.tournament, size="phone", java_script_enabled=False)
    expect(page.locator("#standings h2")).to_contain_text("暂定")
    expect(page.locator("#unscripted")).to_be_visible()
    lines = page.locator("#standings tbody tr").all()
    assert len(lines) == len(NAMES)
    for line, row in zip(lines, home.rows, strict=True):
        rank, name, points, score = line.locator("td").all_text_contents()[:4]
        figures = (int(rank), float(points), int(score.replace("−", "-")))
        assert figures == (row["rank"], row["points"], row["score"])
        assert name.startswith(row["name"])


def test_a_reader_goes_from_match_to_match(visit, home, size):
    page = visit(home.tournament, size=size)
    replays = page.get_by_role("link", name="看回放")
    expect(replays).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    replays.first.click()
    expect(page.locator("h1")).to_have_text("示例赛 · 第 1 轮 第 1 桌")
    for picture in ("#board .tile use", "#next use"):
        assert page.locator(picture).first.evaluate("use => use.getBBox().width") > 0
    page.locator("#sheet a[data-hand='2']").click()
    page.wait_for_url("**hand=2*")
    page.reload()
    expect(page.locator("#hand")).to_have_value("2")
    page.locator("#back").click()
    replays.last.click()
    expect(page.locator("h1")).to_have_text("示例赛 · 第 1 轮 第 2 桌")
    page.go_back()
    expect(replays).to_have_count(2)


def test_inflate_reads_every_kind_of_block_that_zlib_writes(visit):
    random, page = Random(1), visit()
    text = json.dumps(simulated()).encode()
    source = files()["js/offline/inflate.js"].replace("export ", "")
    inflated = f"""(packed) => {{ {source}
        const bytes = inflate(atob(packed));
        return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")); }}"""
    far = random.randbytes(32_000)
    for data in (b"", b"a" * 1000, text, far + far + text + random.randbytes(70_000)):
        for level, strategy in [(0, 0), (1, 0), (9, 0), (9, zlib.Z_FIXED)]:
            packer = zlib.compressobj(level, wbits=-15, strategy=strategy)
            packed = b64encode(packer.compress(data) + packer.flush()).decode()
            assert b64decode(page.evaluate(inflated, packed)) == data
