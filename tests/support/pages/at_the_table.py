"""A match on the test server, and the taps of a recorder."""

import re

from playwright.sync_api import expect

PLAYERS = ["甲", "乙", "丙", "丁"]


class Match:
    """Written to and read as the director."""

    def __init__(self, site, players=PLAYERS, **options):
        self.http = site.http
        created = site.http.post("/api/v1/matches", json={"players": players, **options})
        created = created.raise_for_status().json()
        self.id, self.seat_tokens = created["id"], created["seat_tokens"]

    def get(self, path):
        return self.http.get(f"/api/v1/matches/{self.id}/{path}").raise_for_status().json()

    def post(self, path, **body):
        answer = self.http.post(f"/api/v1/matches/{self.id}/{path}", json=body)
        assert answer.is_success, answer.text
        return answer.json()

    def add(self, *events):
        return self.post("events", expected_version=self.report["version"], events=events)

    @property
    def report(self):
        return self.get("report")

    @property
    def winners(self):
        return [hand["winner"] for hand in self.report["hands"]]


def tap(page, *names):
    """Buttons of the stage, by how their names start."""
    for name in names:
        page.locator("#stage").get_by_role("button", name=re.compile(f"^{name}")).first.click()


def dealt(match, phone, size="phone"):
    """A phone at a table where the first seat deals."""
    match.add({"type": "hand", "dealer": 0})
    page = phone(size)
    expect(page.get_by_role("heading", name="Who won?")).to_be_visible()
    return page


def win(page, *winners):
    """A plain win for each."""
    for winner in winners:
        tap(page, winner, "plain win", "(Confirm|Record it anyway)")


def every_move(page):
    page.get_by_role("button", name="Every move").click()


def undo(page):
    page.get_by_role("button", name="Undo").click()
    in_dialog(page, "Undo")
    expect(page.locator("dialog")).to_have_count(0)  # only then is the undo queued


def call_referee(page, about=None):
    page.get_by_role("button", name="Referee").click()
    if about:
        page.get_by_label("What happened").select_option(label=about)
    in_dialog(page, "Call")


def discard(page, *tiles):
    for tile in tiles:
        page.locator(f".picker [data-tile='{tile}']").click()


def saved(page):
    expect(page.locator("#link")).to_have_text("Saved")


def in_dialog(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()
