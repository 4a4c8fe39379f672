"""The console's steps that a plain day does not need."""

import pytest

from tests.support.pages.browsing import BLOCK_STORAGE
from tests.support.pages.directing import (
    HOSTILE,
    assert_usable,
    confirm,
    expect,
    file_of,
    follow,
    get,
    post,
    press,
    sample_names,
    tables_of,
    tournament_of,
    type_cells,
)
from tests.support.serving import DIRECTOR_TOKEN


@pytest.fixture
def console(visit):
    return lambda path: visit(path, DIRECTOR_TOKEN)


def names_at(site, at, table):
    labels = {player["id"]: player["label"] for player in get(site, at)["players"]}
    return [labels[player] for player in tables_of(site, at)[table - 1]["players"]]


def test_house_rules_and_the_order_of_tie_breaks_are_kept(site, console):
    page = console("/tournaments/new")
    page.get_by_label("Tournament name").fill("自定规则")
    page.get_by_role("radio", name="MIL 2025").check()
    page.get_by_text("Rule options and house rules").click()
    page.get_by_label("Highest multiplier").fill("")
    page.get_by_label("Dealer's factors").fill("２，３")
    page.get_by_label("Pung", exact=True).check()
    expect(page.get_by_text("3 changed")).to_be_visible()
    page.get_by_label("Second", exact=True).fill("7/3")
    page.get_by_label("Move best match up").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    press(page, "Remove head to head")
    press(page, "Add lot")
    press(page, "Create the tournament")
    expect(page.get_by_text("MIL 2025 with house rules")).to_be_visible()
    follow(page, "Setup")
    page.get_by_label("Base").fill("5")
    press(page, "Save the setup")
    expect(page.get_by_text("base 5")).to_be_visible()

    setup = get(site, page.evaluate("location.pathname"))["setup"]
    house = {"cap": None, "dealer_factors": [2, 3], "liability_claims": ["chi", "pung"]}
    assert setup["rules"].items() >= {**house, "preset": "mil-2025", "ten_honours": True}.items()
    assert setup["ranking_points"] == [4, "7/3", 2, 1]
    assert setup["ranked_by"] == ["best_match", "points", "score", "first_places", "lot"]


def test_a_namesake_arrives_and_a_player_leaves_after_the_seating_is_drawn(site, console):
    at = tournament_of(site, ["同名", *sample_names(7)])
    post(site, f"{at}/plan")
    page = console(f"{at}#players")
    page.get_by_label("Name", exact=True).fill("同名")
    press(page, "Add")
    page.get_by_label("Somebody else of the same name").check()
    confirm(page, "Add")
    expect(page.get_by_role("link", name="同名")).to_have_count(2)
    press(page, "Withdraw 选手001")
    confirm(page, "Withdraw")
    follow(page, "Rounds")
    expect(page.get_by_text("have changed since this was drawn")).to_be_visible()
    press(page, "Draw again")
    confirm(page, "Draw again")

    first, second = names_at(site, at, 1), names_at(site, at, 2)
    assert "选手001" not in first + second
    for name in (first[0], second[3]):
        page.get_by_role("button", name=name, exact=True).press("Enter")
    expect(page.get_by_text("Changed by hand")).to_be_visible()
    assert names_at(site, at, 1) == [second[3], *first[1:]]
    expect(page.get_by_role("button", name=second[3], exact=True)).to_be_focused()


def test_an_opening_is_taken_back_for_a_late_arrival(site, console):
    at = tournament_of(site, sample_names(4), opened=True, seating="swiss")
    post(site, f"{at}/players", players=[{"name": "迟到", "new": True}])
    page = console(at)
    press(page, "Take back the opening")
    page.get_by_label("Reason").fill("有选手刚到")
    confirm(page, "Take it back")
    press(page, "迟到")
    press(page, "Give a bye")
    press(page, "Open the round")
    press(page, "Back")
    expect(page.get_by_role("paragraph").filter(has_text="Bye")).to_contain_text("迟到")
    press(page, "Score sheets")
    sheet = page.get_by_role("article", name="Table 1")
    expect(sheet.locator("thead b")).to_have_text(names_at(site, at, 1))


def test_totals_come_first_and_hands_later(site, console):
    at = tournament_of(site, sample_names(4), opened=True, hands=2)
    [table] = tables_of(site, at)
    page = console(f"{at}#totals/1")
    expect(page.get_by_role("textbox").first).to_be_focused()
    type_cells(page, "－４", 8, -2, -3)
    expect(page.get_by_text("Sum −1")).to_be_visible()
    follow(page, "Done")
    expect(page.get_by_text("This table is not saved")).to_be_visible()
    assert tables_of(site, at)[0]["status"] == "missing"
    page.get_by_role("textbox").last.fill("-2")
    page.keyboard.press("Enter")
    press(page, "Undo")
    expect(page.get_by_role("textbox").first).to_be_enabled()
    press(page, "Save")
    follow(page, "Hands")

    expect(page.get_by_label("Hand 1 Dealer")).to_be_focused()
    type_cells(page, "东", 2, "爆投")
    expect(page.get_by_label("Hand 1 Pattern")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Hand 1 Pattern").fill("爆头")
    page.get_by_label("Hand 2 Pattern").fill("流局")
    page.reload()
    expect(page.get_by_text("Matches the total")).to_be_visible()
    press(page, "Save the hands")
    expect(page.get_by_text("Saved.")).to_be_visible()
    report = get(site, f"/matches/{table['match']}/report")
    assert [hand["payments"] for hand in report["hands"]] == [[-4, 8, -2, -2], [0, 0, 0, 0]]
    assert report["verdict"] == "clean"


def test_an_upload_says_why_it_does_not_fit_and_a_flag_needs_a_decision(site, console, visit):
    at = tournament_of(site, sample_names(8), opened=True, hands=1)
    first, second = names_at(site, at, 1), names_at(site, at, 2)
    sheet = "局,庄家,胡家,牌型,{},{},{},{}\n1,东,南,爆头,-2,4,-1,-1\n".format
    page = console(at)
    page.get_by_label("Drop logs or score sheets").set_input_files(
        [
            file_of("flagged.csv", sheet(*first)),
            file_of("stranger.csv", sheet(*second[:3], "路人")),
            file_of("unreadable.csv", sheet(*second).replace("爆头", "爆投")),
        ]
    )
    press(page.get_by_role("dialog", name="flagged.csv"), "Store")
    for name, reason in (("stranger.csv", second[3]), ("unreadable.csv", "row 2: column D")):
        shown = page.get_by_role("dialog", name=name)
        expect(shown).to_contain_text(reason)
        expect(shown.get_by_role("button", name="Store")).to_be_disabled()
        press(shown, "Cancel")
    expect(page.get_by_role("region", name="Table 1")).to_contain_text("Flagged")
    page.get_by_role("button", name="No result").click()
    expect(page.get_by_role("region", name="Table 1")).to_be_hidden()

    press(page, "Close the round")
    press(page, "Close it all the same")
    assert get(site, f"{at}/rounds/1")["state"] == "open"
    page.get_by_label("Your decision").fill("先开下一轮")
    confirm(page, "Close it all the same")
    assert get(site, f"{at}/rounds/1")["decision"] == "先开下一轮"


def test_a_referee_keeps_time_and_order_at_a_table(site, visit, token_for, size):
    at = tournament_of(site, sample_names(4), opened=True, minutes=60)
    post(site, f"{at}/players", players=[{"name": HOSTILE, "new": True}])
    page = visit(at, token_for("referee", tournament_id=at.split("/")[-1]), size)
    page.get_by_role("button", name="Start the clock").press("Enter")
    expect(page.locator("#section :focus")).to_be_visible()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Pause")).to_be_focused()
    expect(page.get_by_role("timer")).to_contain_text("59:5")
    expect(page.get_by_role("button", name="Close the round")).to_have_count(0)

    def at_the_table(item):
        press(page, "More · Table 1")
        press(page.get_by_role("dialog"), item)

    at_the_table("Extra time")
    confirm(page, "Add the time")
    expect(page.get_by_text("+5 min")).to_be_visible()
    at_the_table("Substitute")
    page.get_by_role("combobox", name="Who takes it").select_option(label=HOSTILE)
    confirm(page, "Seat the substitute")
    expect(page.get_by_role("img", name=f"QR code: {HOSTILE}")).to_be_visible()
    press(page, "Close")
    for item, button in (("Forfeit", "Record the forfeit"), ("Penalty", "Give the penalty")):
        at_the_table(item)
        page.get_by_role("combobox", name="Player").select_option(label=HOSTILE)
        page.get_by_label("Reason").fill(HOSTILE)
        if item == "Penalty":
            page.get_by_label("Score to take away").fill("8")
        assert_usable(page)
        confirm(page, button)
    follow(page, "Penalties")
    press(page.get_by_role("row").filter(has_text="−8"), "Take back")
    page.get_by_label("Reason").fill("记错了")
    confirm(page, "Take back")
    expect(page.get_by_role("row")).to_contain_text(["Name", f"Forfeit · {HOSTILE}"])
    expect(page.get_by_role("row")).to_have_count(2)


def test_a_link_signs_a_referee_in_until_it_is_revoked(site, console, visit):
    at = tournament_of(site, sample_names(4))
    page = console(f"{at}#access")
    press(page, "New link")
    page.get_by_label("Whose it is").fill("裁判甲")
    confirm(page, "Make the link")
    link = page.get_by_label("Sign-in link").input_value()
    address, token = link.split("/sign-in#")
    assert address == visit.url
    signed_in = {"Authorization": f"Bearer {token}"}
    assert site.http.get("/api/v1/me", headers=signed_in).json()["label"] == "裁判甲"
    press(page, "Close")
    press(page, "Revoke 裁判甲")
    confirm(page, "Revoke")
    assert site.http.get("/api/v1/me", headers=signed_in).status_code == 401


@pytest.mark.parametrize("is_storage_blocked", [False, True])
def test_cards_carry_the_typed_address_and_no_token_travels_in_a_url(
    site, console, is_storage_blocked
):
    page = console(tournament_of(site, sample_names(4), opened=True))
    if is_storage_blocked:
        page.add_init_script(BLOCK_STORAGE)
        page.reload()
    requests = []
    page.on("request", lambda request: requests.append(request))
    press(page, "Table cards")
    confirm(page, "Make the cards")
    page.get_by_label("Address that phones use").fill("192。168。1。8")
    with page.expect_request("**/qr-codes") as drawn:
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    addresses, tokens = zip(
        *(x.split("#") for x in drawn.value.post_data_json["links"]), strict=True
    )
    assert set(addresses) == {f"http://192.168.1.8:{site.port}/sign-in"}
    callers = [
        site.http.get("/api/v1/me", headers={"Authorization": f"Bearer {x}"}) for x in tokens
    ]
    assert [caller.json()["scope"]["seat"] for caller in callers] == [None, 0, 1, 2, 3]
    assert not any(token in request.url for token in tokens for request in requests)


def test_the_first_page_starts_a_dealt_game_and_checks_a_dropped_file(site, console):
    page = console("/")
    press(page, "Start a game")
    for wind, name in zip(
        ("East", "South", "West", "North"), ("甲", "乙", "丙", HOSTILE), strict=True
    ):
        page.get_by_label(wind, exact=True).fill(name)
    page.get_by_role("combobox", name="Tiles").select_option("service")
    confirm(page, "Start")
    expect(page.get_by_role("img", name="QR code")).to_have_count(4)
    press(page, "Back")
    press(page, "QR cards")
    expect(page.get_by_role("img", name=f"QR code: {HOSTILE}")).to_be_visible()
    press(page, "Back")

    sheet = "局,庄家,胡家,牌型,甲,乙,丙,丁\n1,甲,乙,爆头,-4,8,-2,-2\n"
    dropped = page.evaluate_handle(
        """(texts) => {
            const transfer = new DataTransfer();
            texts.forEach((text, at) => transfer.items.add(new File([text], `${at}.csv`)));
            return transfer;
        }""",
        [sheet, sheet.replace("-4", "四")],
    )
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_text("Matches read: 1. Nothing is flagged.")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="1.csv")).to_contain_text("row 2: column E")
    expect(page.get_by_text("None of its matches was kept.")).to_be_visible()
