"""Who played: substitutes and swapped seats, on every page that names a player."""

import pytest

from tests.support.pages.at_the_table import Match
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

SHEETS = ("/matches/{}", "/matches/{}/record", "/desk/{}")


def hand_won(dealer, winner):
    return [{"type": "hand", "dealer": dealer}, {"type": "result", "winner": winner}]


class Table:
    """A tournament's only table after its first hand, and a late arrival to put in."""

    def __init__(self, site):
        self.site = site
        self.at = tournament_of(site, sample_names(4), opened=True)
        self.id = tables_of(site, self.at)[0]["match"]
        post(site, f"{self.at}/players", players=[{"name": "样例替补", "new": True}])
        self.spare = get(site, self.at)["players"][-1]["id"]
        self.north = self.report["players"][3]
        self.add(*hand_won(0, 3))

    @property
    def report(self):
        return get(self.site, f"/matches/{self.id}/report")

    def add(self, *events):
        version = self.report["version"]
        post(self.site, f"/matches/{self.id}/events", expected_version=version, events=events)


@pytest.fixture
def table(site):
    return Table(site)


def test_a_director_seats_a_substitute_and_then_the_first_player_again(table, visit):
    page = visit(table.at, DIRECTOR_TOKEN)

    def seat(label):
        press(page, "More · Table 1")
        press(page, "Substitute")
        page.get_by_role("combobox", name="Seat").select_option("3")
        page.get_by_role("combobox", name="Who takes it").select_option(label=label)
        told = page.get_by_role("dialog").locator(".notice.good").all_text_contents()
        confirm(page, "Seat the substitute")
        confirm(page, "Close")
        return told

    assert seat("样例替补") == []
    assert seat(f"{table.north} · Table 1") == [f"样例替补 plays from hand 2, for {table.north}."]
    page.goto(f"/desk/{table.id}")
    expect(page.locator("#sheet .hint")).to_have_text([f"{table.north} plays from hand 2."])


def test_a_substitutes_hand_and_foul_carry_the_substitutes_name(site, table, visit):
    post(site, f"{table.at}/rounds/1/tables/1/substitutes", seat=3, player=table.spare)
    opening, result = hand_won(3, 3)
    table.add(opening, {"type": "incident", "kind": "late", "seat": 3}, result)
    page = visit(token=DIRECTOR_TOKEN)
    for path in SHEETS:
        page.goto(path.format(table.id))
        expect(page.locator("#sheet")).to_contain_text("样例替补 plays from hand 2")
    expect(page.locator(".explanation h3")).to_contain_text("样例替补 wins")
    press(page, "Give a penalty")
    chosen = page.get_by_role("combobox", name="Player").locator(":checked")
    expect(chosen).to_have_text(f"{table.north} (样例替补)")
    page.goto(f"/matches/{table.id}")
    expect(page.locator("#review")).to_contain_text("样例替补 ·")
    page.goto(f"/desk/{table.id}/report")
    for words in ("Dealer 样例替补", "· 样例替补", "样例替补 plays from hand 2"):
        expect(page.get_by_role("article")).to_contain_text(words)


def test_after_a_swap_each_hand_stands_under_who_played_it(site, visit):
    match = Match(site)
    match.add(*hand_won(0, 0), *hand_won(0, 1))
    match.post("rulings", kind="swap_seats", seats=[0, 1], hand=2, reason="坐反了")
    first, second = ["+6", "−2", "−2", "−2"], ["+6", "−4", "−1", "−1"]
    totals = ["+12", "−6", "−3", "−3"]
    page = visit(token=DIRECTOR_TOKEN)
    for path in SHEETS:
        page.goto(path.format(match.id))
        figures = page.locator("#sheet .points")
        expect(figures).to_have_text([*first, *second, *totals])
    page.goto(f"/matches/{match.id}?view=recorded")
    expect(page.locator("[data-row='2'] .points")).to_have_text(["−4", "+6", "−1", "−1"])


def test_the_viewer_lists_a_call_under_the_player_who_was_then_replaced(site, table, visit):
    table.add({"type": "hand", "dealer": 3}, {"type": "incident", "kind": "late", "seat": 3})
    post(site, f"{table.at}/rounds/1/tables/1/substitutes", seat=3, player=table.spare)
    page = visit(f"/matches/{table.id}", DIRECTOR_TOKEN)
    call = page.locator("ul.matters li", has=page.get_by_text("Call", exact=True))
    expect(call).to_contain_text(f"{table.north} · ")


def test_after_a_swap_every_list_of_the_table_has_the_new_winds(site, table, visit):
    post(site, f"/matches/{table.id}/rulings", kind="swap_seats", seats=[0, 3], reason="坐反了")
    names, winds = table.report["players"], "北南西东"
    seated = [wind + name for wind, name in zip(winds, names, strict=True)]
    page = visit(table.at, DIRECTOR_TOKEN, language="zh")
    expect(page.locator(".sitter")).to_contain_text(seated)
    press(page, "座位表")
    expect(page.locator(".seating-list li", has_text=names[0])).to_contain_text("北")
    press(page, "返回")
    press(page, "桌卡")
    confirm(page, "生成桌卡")
    expect(page.locator(".seat-codes figcaption")).to_have_text(seated)
    page.goto(f"{table.at}/projector")
    expect(page.locator("#board .table .line")).to_have_text(seated)
    page.goto(f"{table.at}/players/{tables_of(site, table.at)[0]['players'][0]}")
    expect(page.locator(".next h2")).to_have_text("第 1 桌 · 北")
    expect(page.locator(".next li")).to_have_text(seated)
    exported = site.http.get(f"/api/v1{table.at}/export?format=csv&sheet=seating").text
    assert exported.splitlines()[1].split(",")[2:] == [names[at] for at in (3, 1, 2, 0)]
