"""Words typed into a dialog outlast Cancel and a reload, until they are sent."""

from playwright.sync_api import expect

from tests.support.pages.at_the_table import Match, in_dialog
from tests.support.pages.browsing import BLOCK_STORAGE
from tests.support.pages.games import SHEET, Game


def open_dispute(page):
    page.locator("#dispute").click()
    return page.get_by_label("What is wrong")


def test_a_dispute_is_kept_until_it_is_sent(visit, site):
    game = Game(site, SHEET)
    page = visit(game.path, game.tokens[0], "phone")
    open_dispute(page).fill("少算了爆头")
    in_dialog(page, "Cancel")
    expect(open_dispute(page)).to_have_value("少算了爆头")
    page.reload()
    expect(open_dispute(page)).to_have_value("少算了爆头")
    expect(page.get_by_role("dialog")).to_contain_text("was not sent")
    in_dialog(page, "Send to the referee")
    expect(page.locator("#review")).to_contain_text("少算了爆头")
    expect(open_dispute(page)).to_have_value("")


def test_kept_words_can_be_discarded_and_are_not_another_players(visit, site):
    game = Game(site, SHEET)
    page = visit(game.path, game.tokens[0], "phone")
    open_dispute(page).fill("乙看了我的牌")
    visit.sign_in(page, game.tokens[1])
    expect(open_dispute(page)).to_have_value("")
    visit.sign_in(page, game.tokens[0])
    expect(open_dispute(page)).to_have_value("乙看了我的牌")
    in_dialog(page, "Discard")
    expect(page.get_by_label("What is wrong")).to_have_value("")
    page.reload()
    expect(open_dispute(page)).to_have_value("")


def test_a_dialog_works_where_storage_is_blocked(visit, site):
    game = Game(site, SHEET)
    page = visit(token=game.tokens[0], size="phone")
    page.add_init_script(BLOCK_STORAGE)
    page.reload()
    open_dispute(page).fill("少算了爆头")
    in_dialog(page, "Cancel")
    expect(open_dispute(page)).to_have_value("少算了爆头")


def test_a_reason_stays_with_the_matter_that_it_was_typed_for(visit, site, token_for):
    match = Match(site)
    match.add({"type": "hand", "dealer": 0}, {"type": "result", "winner": 1})
    for reason in ("算错了", "记错了"):
        match.post("disputes", hand=1, reason=reason)
    page = visit(f"/desk/{match.id}", token_for("referee", match_id=match.id))
    buttons, reason = page.get_by_role("button", name="Let it stand"), page.get_by_label("Reason")
    buttons.first.click()
    usual = reason.input_value()
    reason.fill("看过录像")
    page.reload()
    buttons.last.click()
    expect(reason).to_have_value(usual)
    in_dialog(page, "Cancel")
    buttons.first.click()
    expect(reason).to_have_value("看过录像")
