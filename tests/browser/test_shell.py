"""What every page does: on an old phone, at a crash, and when its sign-in ends."""

import json

import pytest
from playwright.sync_api import expect

from service.web.assets import asset_url
from tests.support.pages.browsing import OFFLINE
from tests.support.pages.games import Game, simulated
from tests.support.serving import DIRECTOR_TOKEN


def run(page, module, script):
    """`script` is a function of the exports of one of lib/'s modules."""
    exports = f"import(url).then(({{ modules }}) => modules['js/lib/{module}.js'])"
    return page.evaluate(f"url => {exports}.then({script})", asset_url("joined/js/shell.js"))


@pytest.mark.parametrize(("language", "words"), [("en", "too old"), ("zh", "版本过旧")])
@pytest.mark.parametrize("lacking", ["window.SubmitEvent", "Element.prototype.replaceChildren"])
def test_an_older_browser_is_told_so(visit, lacking, language, words):
    page = visit("/sign-in", language=language)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.add_init_script(f"delete {lacking}")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(words)


def test_a_crash_while_following_is_not_blamed_on_the_network(visit, site):
    visit.tolerate("uncaught")
    game, page = Game(site), visit("/calculator", DIRECTOR_TOKEN)
    page.evaluate("window.links = []")
    follow = f"follow('{game.path}/events', 0, () => null.hands, (isUp) => links.push(isUp))"
    run(page, "follow", f"({{ follow }}) => void {follow}")
    expect(page.locator(".fault")).to_contain_text("the network is not the cause")
    assert page.evaluate("links") == [True]


def test_a_script_that_does_not_arrive_is_blamed_on_the_network(visit):
    visit.tolerate(OFFLINE)
    page = visit()
    page.route("**/calculator.js", lambda route: route.abort())
    page.goto("/calculator")
    expect(page.locator(".fault")).to_contain_text("Check the Wi-Fi")


def test_a_dialog_works_where_the_browser_has_none(visit):
    page = visit(size="phone")
    page.add_init_script(
        "for (const name of ['showModal', 'close']) delete HTMLDialogElement.prototype[name]"
    )
    page.goto("/calculator")
    ask = """({ dialog }) =>
        void dialog({ title: "Sure?", action: "Yes" }).then((answer) => answers.push(answer))"""
    page.evaluate("window.answers = []")
    run(page, "feedback", ask)
    expect(page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.elementFromPoint(9, 9).className") == "backdrop"
    page.locator("#language").focus()
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    page.keyboard.press("Escape")
    run(page, "feedback", ask)
    page.get_by_role("button", name="Yes").click()
    expect(page.locator("dialog, .backdrop")).to_have_count(0)
    assert page.evaluate("answers") == [None, True]


@pytest.mark.parametrize("ending", ["sign-out in another tab", "revocation"])
def test_an_open_page_is_taken_away_when_its_sign_in_ends(visit, site, ending):
    visit.tolerate("401")
    game = Game(site, simulated(hands=1))
    grant = {"role": "player", "match_id": game.id, "seat": 0}
    issued = site.http.post("/api/v1/tokens", json=grant).json()
    page = visit(game.path, issued["token"])
    expect(page.locator("[data-tile]").first).to_be_visible()
    if ending == "revocation":
        site.http.delete(f"/api/v1/tokens/{issued['id']}").raise_for_status()
    else:
        other = page.context.new_page()
        other.goto("/matches")
        other.get_by_label("Signed in").click()
        other.get_by_role("button", name="Sign out").click()
    expect(page.get_by_text("so the page was closed")).to_be_visible(timeout=40_000)
    expect(page.locator("[data-tile]")).to_have_count(0)


def test_a_page_that_asks_for_nothing_notices_a_revocation_too(visit, site):
    visit.tolerate("401")
    issued = site.http.post("/api/v1/tokens", json={"role": "referee"}).json()
    page = visit("/sign-in", issued["token"])
    page.clock.install()
    page.goto(f"/desk/{Game(site).id}/report")
    site.http.delete(f"/api/v1/tokens/{issued['id']}").raise_for_status()
    page.clock.run_for(15_000)
    expect(page.get_by_text("so the page was closed")).to_be_visible()


def test_an_author_is_named_without_an_id(visit):
    names = {
        "director": "赛事主管",
        "referee:0123456789abcdef": "裁判",
        "王 (二) (player:0123456789abcdef)": "选手 · 王 (二)",
        "service": "系统",
        "service:time-limit": "系统",
        "Li Wei": "Li Wei",
    }
    page = visit("/sign-in", language="zh")
    shown = run(page, "words", f"({{ authorName }}) => {list(names)}.map(authorName)")
    assert shown == list(names.values())


def test_a_replay_comes_with_its_first_answers_and_a_name_in_them_stays_text(visit, site):
    game = Game(site, simulated(hands=1), players=["</script><p id=x>", "<!--<script>", "丙", "丁"])
    page, asked = visit("/sign-in", DIRECTOR_TOKEN), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(game.path)
    expect(page.locator("#sheet")).to_contain_text("</script><p id=x>")
    expect(page.locator("#x")).to_have_count(0)
    assert [url for url in asked if url.endswith("/report")] == []


def test_the_answers_in_a_page_are_those_of_the_player_who_is_acting(visit, site):
    game = Game(site, dealing="service")
    page = visit(token=game.tokens[0])
    visit.sign_in(page, game.tokens[1])
    page.wait_for_load_state()
    state = json.loads(page.locator("script[data-answer$='/state']").text_content())
    assert [bool(hand) for hand in state["hands"]] == [False, True, False, False]
