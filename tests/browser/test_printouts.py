"""What the room reads: the projector, and the console's printouts."""

import re

from tests.support.pages.directing import (
    confirm,
    expect,
    get,
    post,
    press,
    sample_names,
    tables_of,
    tournament_of,
)
from tests.support.serving import DIRECTOR_TOKEN

CLIPPED_NAMES = """() => [...document.querySelectorAll("#board .name")].filter((name) =>
    name.scrollWidth > name.clientWidth || name.offsetHeight > name.parentElement.offsetHeight
).map((name) => name.textContent)"""


def play(site, at, number, totals):
    post(site, f"{at}/rounds/{number}/open")
    for table in tables_of(site, at, number):
        post(site, f"/matches/{table['match']}/paper", totals=totals)
    post(site, f"{at}/rounds/{number}/close")


def test_the_projector_shows_long_team_names_whole(site, visit, size):
    club = "杭州市西湖区文三路街道老年活动中心麻将俱乐部第"
    teams = [f"{club}一队", f"{club}二队", f"{'Hangzhou West Lake Mahjong Club ' * 2}B", "短"]
    at = f"/tournaments/{post(site, '/tournaments', name='团体赛', rounds=1)['id']}"
    players = [{"name": f"队员{n}", "team": team, "new": True} for n, team in enumerate(teams)]
    post(site, f"{at}/players", players=players)
    play(site, at, 1, [3, 1, -1, -3])
    page = visit(f"{at}/projector", DIRECTOR_TOKEN, size)
    expect(page.locator("#heading")).to_have_text("Final standings")
    page.get_by_label("Hold this page").click()
    page.get_by_label("Next page").click()
    expect(page.locator("#heading")).to_have_text("Teams")
    assert set(page.locator("#board .name").all_text_contents()) == {"", *teams}
    assert page.evaluate(CLIPPED_NAMES) == []


def test_the_projector_and_the_standings_say_that_a_final_decided_the_order(site, visit):
    at = tournament_of(site, sample_names(8), rounds=1, cuts=[4])
    play(site, at, 1, [30, 10, -10, -30])
    play(site, at, 2, [-3, -1, 1, 3])
    screen = visit(f"{at}/projector", DIRECTOR_TOKEN, language="zh")
    expect(screen.get_by_role("status").first).to_contain_text("第 1–4 名按决赛成绩排定。")
    expect(screen.locator("#board .stage")).to_have_text(["决赛"] * 4)
    page = visit(f"{at}#standings", DIRECTOR_TOKEN)
    expect(page.get_by_text("Places 1–4 are decided by the final.")).to_be_visible()


def test_the_projector_counts_down_a_tables_extra_time_until_it_finishes(site, visit):
    at = tournament_of(site, sample_names(12), opened=True, minutes=60)
    for table, minutes in ((1, 5), (2, 10), (3, 5)):
        post(site, f"{at}/rounds/1/clock", action="extend", table=table, minutes=minutes)
    page = visit(f"{at}/projector", DIRECTOR_TOKEN)
    countdowns = page.locator(".extra")
    expect(countdowns).to_contain_text(["Tables 1, 365:00", "Table 270:00"])
    post(site, f"/matches/{tables_of(site, at)[0]['match']}/paper", totals=[0, 0, 0, 0])
    post(site, f"{at}/rounds/1/clock", action="start")
    expect(countdowns).to_have_text([re.compile("^Table 364:"), re.compile("^Table 269:")])


def test_printed_standings_name_their_edition_only_while_they_are_one(site, visit):
    at = tournament_of(site, sample_names(4), rounds=2)
    play(site, at, 1, [3, 1, -1, -3])
    page = visit(f"{at}#standings", DIRECTOR_TOKEN)
    page.emulate_media(media="print")
    year = get(site, f"{at}/editions/1")["at"][:4]
    expect(page.get_by_text(re.compile(f"^Edition 1, published .*{year}"))).to_be_visible()
    post(site, f"{at}/rounds/2/open")
    unpublished = re.compile(f"^Not a published edition. As they stood on .*{year}")
    expect(page.get_by_text(unpublished)).to_be_visible()


def test_namesakes_carry_their_team_or_member_number_on_cards_lists_and_the_projector(site, visit):
    at = f"/tournaments/{post(site, '/tournaments', name='同名赛')['id']}"
    entries = [{"team": "西湖队"}, {"team": "钱塘队", "tag": "7"}, {"team": "钱塘队", "tag": "61"}]
    players = [{"name": "王伟", "new": True, **entry} for entry in entries]
    post(site, f"{at}/players", players=[*players, {"name": "李娜", "team": "西湖队", "new": True}])
    labels = ["李娜", "王伟 (#61)", "王伟 (#7)", "王伟 (西湖队)"]
    post(site, f"{at}/rounds/1/open")

    def assert_named(names):
        expect(names).to_have_count(4)
        assert sorted(names.all_text_contents()) == labels

    assert_named(visit(f"{at}/projector", DIRECTOR_TOKEN).locator("#board .name"))
    page = visit(at, DIRECTOR_TOKEN)
    for button, names in (("Seating list", ".seating-list span"), ("Score sheets", "thead b")):
        press(page, button)
        assert_named(page.locator(f".preview {names}"))
        press(page, "Back")
    press(page, "Table cards")
    confirm(page, "Make the cards")
    assert_named(page.locator(".seat-codes b"))


def test_printed_standings_give_each_round_the_base_that_it_was_played_at(site, visit):
    at = tournament_of(site, sample_names(4), rounds=3)
    play(site, at, 1, [3, 1, -1, -3])
    page = visit(f"{at}#standings", DIRECTOR_TOKEN)
    expect(page.locator("#format")).to_have_text(re.compile("3 rounds · [^:]* base 1 "))
    site.http.patch(f"/api/v1{at}", json={"base": 2}).raise_for_status()
    page.emulate_media(media="print")
    by_round = re.compile("Round 1: .* base 1 .*; Round 2, Round 3: .* base 2 ")
    expect(page.locator("#format")).to_have_text(by_round)
