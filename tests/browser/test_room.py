"""The projector, a player's page, and what the public sees."""

from tests.support.pages.directing import (
    HOSTILE,
    assert_usable,
    expect,
    follow,
    get,
    post,
    sample_names,
    tables_of,
    tournament_of,
)
from tests.support.serving import DIRECTOR_TOKEN

FITS = """() => [...document.querySelectorAll("#board .line")].every((line) =>
    line.getBoundingClientRect().bottom <= board.getBoundingClientRect().bottom + 1)"""


def finish(site, table, totals=(30, 10, -15, -25)):
    post(site, f"/matches/{table['match']}/paper", totals=totals)


def test_the_projector_pages_through_500_players_by_itself(site, visit):
    at = tournament_of(site, sample_names(500), opened=True, rounds=1, minutes=50, published=True)
    finish(site, tables_of(site, at)[0])
    page = visit()
    page.clock.install()
    page.goto(f"{at}/projector")
    expect(page.get_by_role("timer")).to_contain_text("50:00")
    expect(page.locator("#count")).to_contain_text("1 /")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    seen = {}
    for _ in range(int(page.locator("#count").inner_text().split("/")[1])):
        names = page.locator(".line:not(.head) .name").all_text_contents()
        seen.setdefault(page.locator("#heading").inner_text(), []).extend(n[:5] for n in names)
        assert page.evaluate(FITS)
        page.clock.fast_forward(10_000)
    assert sorted(seen["Round 1 · Seating"]) == sorted(seen["Standings"]) == sample_names(500)


def test_the_directors_own_projector_keeps_hidden_standings_hidden(site, visit, size):
    at = tournament_of(site, [HOSTILE, *sample_names(3)], opened=True)
    finish(site, tables_of(site, at)[0])
    screen = visit(f"{at}/projector", DIRECTOR_TOKEN, size)
    expect(screen.get_by_text(HOSTILE)).to_be_visible()
    screen.get_by_label("Show").select_option("standings")
    expect(screen.get_by_text("+30")).to_be_visible()
    assert_usable(screen)
    console = visit(f"{at}#standings", DIRECTOR_TOKEN, size)
    console.get_by_label("Standings are").select_option("hidden")
    expect(screen.get_by_text("The standings are hidden")).to_be_visible()
    expect(screen.get_by_text("+30")).to_have_count(0)


def test_a_player_sees_their_next_table_their_results_and_their_record(site, visit, size):
    at = tournament_of(site, [HOSTILE, *sample_names(7)], opened=True)
    player = get(site, at)["players"][0]["id"]
    for table in tables_of(site, at):
        own = [24 if each == player else -8 for each in table["players"]]
        finish(site, table, own if player in table["players"] else (3, 1, -1, -3))
    post(site, f"{at}/rounds/1/close")
    table = next(each for each in tables_of(site, at, 2) if player in each["players"])
    [link] = post(site, f"{at}/links", players=[player])["links"]

    page = visit(token=link["token"], size=size, language="zh")
    expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
    wind = "东南西北"[table["players"].index(player)]
    expect(page.get_by_role("region", name="下一桌")).to_contain_text(
        f"第 {table['table']} 桌 · {wind}"
    )
    expect(page.get_by_role("img", name="各轮得分：第 1 轮 +24")).to_be_visible()
    expect(page.get_by_role("table", name="历史战绩")).to_contain_text("1 / 8")
    assert_usable(page)


def test_the_public_follows_what_is_published_and_gets_no_controls(site, visit):
    at = tournament_of(site, sample_names(4), opened=True)
    post(site, f"{at}/penalties", player=get(site, at)["players"][0]["id"], score=8, reason="迟到")
    page = visit("/")
    expect(page.get_by_role("main").get_by_role("link", name="Sign in")).to_be_visible()
    expect(page.locator(f"a[href='{at}']")).to_have_count(0)
    console = visit(f"{at}#standings", DIRECTOR_TOKEN)
    console.get_by_label("Publish the tournament").check()
    expect(console.get_by_text("Saved.")).to_be_visible()
    page.reload()
    page.locator(f"a[href='{at}']").click()
    expect(page.get_by_role("region", name="Table 1")).to_contain_text("选手001")
    expect(page.locator("#sections a")).to_have_text(["Players", "Rounds", "Standings"])
    expect(page.get_by_role("button", name="Close the round")).to_have_count(0)
    follow(page, "Standings")
    expect(page.get_by_role("table", name="Players' standings")).to_contain_text("Penalty −8")
