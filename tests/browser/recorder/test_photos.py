"""Photos from the table's phone to the desk, the replay and the audit report."""

import pytest
from playwright.sync_api import expect

from tests.support.pages.at_the_table import dealt, in_dialog, saved, tap, win
from tests.support.pages.browsing import OFFLINE
from tests.support.photos import BLUE, RED, assert_placeless, located, opened, plain
from tests.support.tournaments.desk import Desk


def add_photo(page, place, content, subject=None):
    with page.expect_file_chooser() as chooser:
        page.locator(place).get_by_role("button", name="Add a photo").click()
    chooser.value.set_files({"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": content})
    if subject:
        page.get_by_role("dialog").get_by_label(subject).check()
    in_dialog(page, "Attach")


def expect_pictures(page, place, count):
    images = page.locator(f"{place} .photos img")
    expect(images).to_have_count(count)
    for image in images.all():
        expect(image).to_have_js_property("complete", True)
        assert image.evaluate("image => image.naturalWidth") > 0


def subjects(match):
    return [(each["hand"], each["ruling"]) for each in match.get("photos")["photos"]]


def test_what_leaves_the_phone_is_small_upright_and_has_no_place(match, phone):
    page = dealt(match, phone)
    assert page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    page.evaluate("""() => {
        const send = XMLHttpRequest.prototype.send;
        XMLHttpRequest.prototype.send = function (body) {
            if (body instanceof Blob) window.uploaded = body;
            send.call(this, body);
        };
    }""")
    add_photo(page, "#photos", located(size=(4000, 3000)), "Hand 1 (in play)")
    expect(page.locator("#photos")).to_contain_text("Hidden until the hand ends")
    sent = bytes(page.evaluate("async () => [...new Uint8Array(await uploaded.arrayBuffer())]"))
    assert_placeless(sent)
    picture = opened(sent)
    assert picture.size == (1200, 1600)
    assert picture.getpixel((600, 100)) == pytest.approx(RED, abs=12)
    assert picture.getpixel((600, 1500)) == pytest.approx(BLUE, abs=12)


def test_photos_taken_offline_outlive_the_page_and_arrive_once_after_their_hands(
    match, phone, visit
):
    visit.tolerate(f"{OFFLINE}|422")
    page = dealt(match, phone)
    address, context = page.url, page.context
    context.set_offline(True)
    win(page, "甲", "乙")
    add_photo(page, "#photos", plain(seed=1), "Hand 3 (in play)")
    expect_pictures(page, "#photos", 1)
    add_photo(page, "#photos", plain(seed=2), "Hand 1")
    expect(page.locator("#link")).to_have_text("Offline · 4 waiting")
    page.close()
    assert subjects(match) == []
    context.set_offline(False)
    page = context.new_page()
    page.goto(address)
    expect(page.locator("#photos figcaption .muted")).to_have_count(2)
    saved(page)
    assert sorted(subjects(match)) == [(1, None), (3, None)]
    page.reload()
    expect_pictures(page, "#photos", 2)
    saved(page)


def test_a_photo_that_is_sent_twice_is_stored_once(match, phone, visit):
    visit.tolerate(OFFLINE)
    page = dealt(match, phone)
    page.route("**/photos", lambda route: route.abort(), times=1)  # the list that confirms it
    add_photo(page, "#photos", plain(), "Paper sheet")
    expect(page.locator("#photos figcaption .muted")).to_have_count(1)
    saved(page)
    assert subjects(match) == [(None, None)]


def test_a_file_that_is_no_picture_is_refused_on_the_phone(match, phone):
    page = dealt(match, phone)
    file = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"no picture"}
    page.locator("#photos input").set_input_files(file)
    expect(page.locator(".toast")).to_contain_text("cannot open that as a picture")
    saved(page)


def test_a_photo_shows_beside_the_picker_and_reaches_the_players_when_the_hand_ends(
    match, phone, visit
):
    page = dealt(match, phone)
    match.http.put(f"/api/v1/matches/{match.id}/publication").raise_for_status()
    tap(page, "丙", "Enter the tiles")
    add_photo(page, "#stage", plain())
    expect(page.locator("#stage")).to_contain_text("Hidden until the hand ends")
    expect_pictures(page, "#stage", 1)
    expect(page.locator("#stage .picker")).to_be_visible()

    player = visit(f"/matches/{match.id}", match.seat_tokens[0], "phone", "zh")
    expect(player.locator("#did")).to_contain_text("附上了一张照片")
    expect(player.locator("#photos")).to_be_hidden()
    match.add({"type": "result", "winner": 2, "shape": "standard"})
    expect_pictures(player, "#photos", 1)
    expect(player.get_by_role("button", name="添加照片")).to_have_count(0)

    public = visit(f"/matches/{match.id}")
    expect(public.locator("#sheet")).to_contain_text("丙")
    expect(public.locator("#photos")).to_have_count(0)


def test_a_referee_attaches_one_to_a_ruling_and_the_audit_report_prints_it(match, visit, token_for):
    match.add({"type": "hand", "dealer": 0}, {"type": "result", "winner": 2, "shape": "standard"})
    ruling = match.post("rulings", kind="void_hand", hand=1, reason="牌墙倒了")["step"]
    page = visit(f"/desk/{match.id}", token_for("referee"))
    add_photo(page, "#history", plain())
    expect(page.locator("#history figcaption .muted")).to_have_count(1)
    assert subjects(match) == [(1, ruling)]
    page.get_by_role("link", name="Audit report").click()
    expect_pictures(page, "article", 1)
    expect(page.locator("figcaption")).to_contain_text(match.get("photos")["photos"][0]["sha256"])


def test_a_paper_sheets_photo_shows_where_it_is_typed_in(site, visit, token_for):
    desk = Desk.start(site.http, 4, rounds=1)
    [card] = desk.open(1, [0, 1, 2, 3])
    page = visit(f"/tournaments/{desk.id}#sheet/1/1", token_for("director"))
    add_photo(page, "main", plain())
    expect(page.locator("figcaption .muted")).to_have_count(1)
    [photo] = desk.get(f"/matches/{card['match']}/photos")["photos"]
    assert (photo["hand"], photo["ruling"]) == (None, None)


def test_a_step_links_to_its_moment_once_a_referee_gives_the_video(match, visit, token_for):
    match.add({"type": "hand", "dealer": 0}, {"type": "result", "winner": None, "video": 3723})
    page = visit(f"/matches/{match.id}?step=3", token_for("referee"))
    expect(page.locator("#video")).to_have_text("Video 1:02:03")
    page.get_by_role("button", name="Video…").click()
    page.get_by_label("Address").fill("https://example.org/1.mp4")
    page.get_by_label("Seconds to add").fill("-3")
    in_dialog(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.goto(f"/matches/{match.id}?step=3")
    link = page.get_by_role("link", name="Video 1:02:00")
    expect(link).to_have_attribute("href", "https://example.org/1.mp4#t=3720")
