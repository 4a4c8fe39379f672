"""The overlay, the director's controls for programs, and pages that follow the feed."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.support.pages.directing import HOSTILE, assert_usable, confirm, press
from tests.support.serving import DIRECTOR_TOKEN, eventually
from tests.support.tournaments.desk import Desk, won
from tests.support.tournaments.seasons import evening

NAMES = ["甲", "乙", "丙", HOSTILE]


def test_an_overlay_made_in_the_console_follows_its_table(visit, site):
    desk = Desk.start(site.http, NAMES)
    [card] = desk.open(1, [0, 1, 2, 3])
    page = visit(f"/tournaments/{desk.id}#access", DIRECTOR_TOKEN, language="zh")
    press(page, "生成直播字幕")
    page.get_by_label("桌号").fill("1")
    confirm(page, "生成地址")
    page.goto(page.get_by_label("字幕地址").input_value())
    expect(page.locator("#scores")).to_contain_text(HOSTILE)
    for part in ("html", "body", "main"):
        expect(page.locator(part)).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    eventually(lambda: "caishen_waiting_requests 1" in site.http.get("/metrics").text)
    desk.record(card, *won(0, 1, baotou=True))
    expect(page.locator("#news")).to_contain_text("乙 胡牌")
    expect(page.locator("#scores li").nth(1)).to_contain_text("+8")  # the dealer pays double

    desk.configure(standings="hidden")  # although this browser is signed in as the director
    expect(page.locator("#scores li").nth(1)).to_have_text("南乙")
    visit.tolerate("401")
    [grant] = desk.get(f"/tokens?role=spectator&tournament_id={desk.id}")["tokens"]
    desk.send("DELETE", f"/tokens/{grant['id']}")
    expect(page.locator("#trouble")).to_contain_text("撤销")
    expect(page.locator("#scores")).to_be_hidden()


def test_an_overlay_shows_the_leaders_to_a_spectator_and_takes_no_other_token(
    visit, site, token_for
):
    desk = Desk.start(site.http, NAMES)
    desk.play(1, [1, 9, -4, -6], tables=[[0, 1, 2, 3]])
    address = f"/overlay?tournament={desk.id}#"
    page = visit(address + token_for("spectator"))
    expect(page.locator("#scores li").first).to_have_text("1乙4+9")
    expect(page.locator("#scores")).to_contain_text("Provisional")
    page = visit(address + token_for("referee"))
    expect(page.locator("#trouble")).to_contain_text("spectator's token only")
    expect(page.locator("#scores")).to_be_hidden()


def test_the_director_makes_a_token_for_a_program_and_allows_its_site(visit, site, size):
    page = visit("/manage", DIRECTOR_TOKEN, size)
    page.get_by_label("Sites whose pages").fill(f"https://{size}.example.org/")
    press(page, "Save the sites")
    expect(page.get_by_label("Sites whose pages")).to_have_value(f"https://{size}.example.org")
    press(page, "New link")
    page.get_by_label("Whose it is").fill("Results bot")
    confirm(page, "Make the link")
    token = page.get_by_label("Token for a program").input_value()
    assert Desk(site.http).as_(token).get("/me")["role"] == "spectator"
    assert_usable(page)


def test_a_seasons_page_and_projector_follow_the_feed(visit, site, token_for):
    desk, _ = evening(site.http, "2019-03-01", "甲乙丙丁", [9, 3, -4, -8])
    season = desk.post("/seasons", name="示例", **{"from": "2019-01-01", "to": "2019-12-31"})
    at = f"/seasons/{season['id']}"
    pages = visit(at, DIRECTOR_TOKEN), visit(f"{at}/projector", token_for("spectator"))
    eventually(lambda: "caishen_waiting_requests 2" in site.http.get("/metrics").text)
    evening(site.http, "2019-04-01", "甲乙丙丁", [700, -700, 0, 0])
    for page in pages:
        expect(page.locator("body")).to_contain_text("+709")


def test_a_players_page_reads_at_once_for_its_table_and_later_for_a_halls(visit, site):
    desk = Desk.start(site.http, [f"选手{number}" for number in range(32)])
    own, *others = desk.open(1, *(range(first, first + 4) for first in range(0, 32, 4)))
    page = visit("/", DIRECTOR_TOKEN)
    page.add_init_script("Math.random = () => 0.999")  # so seven tables give nearly seven seconds
    path, asked = f"/tournaments/{desk.id}/players/{desk.ids[0]}", []
    plays = [[own, *others], others]

    def play_before_the_wait(route):
        asked.append("wait")
        for card in plays.pop(0) if plays else ():
            desk.record(card, *won(0, 0))
        desk.get("/feed?after=now")  # so that all of it comes in one answer
        route.continue_(url=route.request.url.replace("wait=5", "wait=1"))

    page.route(lambda url: "/feed?" in url and "wait=0" not in url, play_before_the_wait)
    page.on("request", lambda sent: sent.url.endswith(f"/v1{path}") and asked.append("read"))
    page.goto(urljoin(page.url, path))
    eventually(lambda: page.wait_for_timeout(100) or len(asked) >= 6)
    assert asked[:6] == ["read", "wait", "read", "wait", "wait", "read"]
