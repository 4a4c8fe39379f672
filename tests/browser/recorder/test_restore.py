"""A phone that is ahead of a record restored from a real backup."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.pages.at_the_table import dealt, saved, tap, undo, win
from tests.support.pages.browsing import OFFLINE
from tests.support.serving import Process


class Laptop:
    """A server that can be lost, and replaced from its backup at the same address."""

    def __init__(self, folder):
        self._folder, self._server = folder, Process(folder, "serve")
        self._backup = str(folder / "saturday.backup")
        self.port, self.http = self._server.port, self._server.http

    def back_up(self):
        self._run(self._folder, "backup")

    def restore(self):
        self._server.kill()
        spare = self._folder / "spare"
        spare.mkdir()
        self._run(spare, "restore")
        self._server = Process(spare, "serve", "--port", str(self.port))
        tokens = self.http.get("/api/v1/tokens").raise_for_status().json()["tokens"]
        kept = {"keep": [token["id"] for token in tokens], "revoke": []}
        self.http.post("/api/v1/tokens/review", json=kept).raise_for_status()

    def _run(self, folder, command):
        with closing(Process(folder, command, self._backup)) as ran:
            assert ran.process.wait() == 0, ran.output

    def close(self):
        self._server.close()
        self.http.close()


@pytest.fixture
def site(tmp_path):
    with closing(Laptop(tmp_path)) as laptop:
        yield laptop


@pytest.fixture
def backed_up(visit, site, match, phone):
    """The phone that entered the two hands which the backup holds."""
    visit.tolerate(f"401|409|{OFFLINE}")
    page = dealt(match, phone)
    win(page, "乙", "丙")
    saved(page)
    site.back_up()
    return page


def missing(page, where="kept on this phone"):
    return page.get_by_role("region", name=where).get_by_role("listitem")


def test_the_missing_hands_are_named_and_sent_again_in_order(site, match, backed_up):
    page = backed_up
    win(page, "丁", "乙")
    saved(page)
    undo(page)
    win(page, "甲")
    saved(page)
    page.context.set_offline(True)
    win(page, "丙")
    site.restore()
    page.context.set_offline(False)
    expect(missing(page)).to_contain_text(
        ["丁 wins · plain win ×1 Hand 3", "甲 wins · plain win ×1 Hand 4", "Hand 5"]
    )
    assert match.winners == [1, 2]
    page.reload()
    tap(page, "Send them again")
    saved(page)
    assert (match.winners, match.report["verdict"]) == ([1, 2, 3, 0, 2], "clean")


def test_a_record_that_is_back_at_the_same_version_is_told_apart(site, match, backed_up):
    page = backed_up
    win(page, "丁")
    saved(page)
    version = match.report["version"]
    page.context.set_offline(True)
    win(page, "甲")
    site.restore()
    while match.report["version"] < version:
        match.post("disputes", reason="少了一局")
    page.context.set_offline(False)
    expect(missing(page)).to_contain_text(["Hand 3", "Hand 4"])
    tap(page, "Send them again")
    saved(page)
    assert match.winners == [1, 2, 3, 0]


def test_a_missing_hand_that_was_entered_anew_is_not_stored_twice(site, match, backed_up):
    page = backed_up
    win(page, "丁", "甲")
    saved(page)
    page.context.set_offline(True)
    site.restore()
    match.add({"type": "hand", "dealer": 2}, {"type": "result", "winner": 3})
    page.context.set_offline(False)
    tap(page, "Send them again")
    expect(page.locator("#stage")).to_contain_text("The sheet already has hand 3.")
    tap(page, "The same")
    saved(page)
    assert match.winners == [1, 2, 3, 0]


def test_a_hand_waits_for_those_that_another_phone_has_to_send(site, match, phone, backed_up):
    first, second = backed_up, phone()
    win(second, "丁", "甲")
    expect(first.locator("#heading")).to_contain_text("Hand 5")
    win(first, "丙")
    expect(second.locator("#heading")).to_contain_text("Hand 6")
    saved(first)
    site.restore()
    expect(first.locator("#stage")).to_contain_text("holds hand 5, but the sheet lacks hand 3")
    expect(missing(first, "entered elsewhere")).to_contain_text(["丁 wins", "甲 wins"])
    expect(first.get_by_role("button", name="send")).to_have_count(0)
    tap(second, "Send them again")
    saved(second)
    tap(first, "Send them again")
    saved(first)
    assert match.winners == [1, 2, 3, 0, 2]
