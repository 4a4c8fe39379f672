"""Takes the pictures in docs/images from `caishen demo`. Run it with `make screenshots`."""

import re
import tempfile
from contextlib import closing
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.pages.at_the_table import tap
from tests.support.pages.browsing import Visitors, launch
from tests.support.pages.directing import get, post, press
from tests.support.serving import DIRECTOR_TOKEN, ROOT, Process, eventually

IMAGES = ROOT / "docs" / "images"
PHONE = {"viewport": {"width": 390, "height": 700}, "device_scale_factor": 1.25}


def save(page, name):
    page.evaluate("Promise.allSettled([...document.images].map((image) => image.decode()))")
    picture = Image.open(BytesIO(page.screenshot(animations="disabled")))
    picture.save(IMAGES / f"{name}.webp", quality=82, method=6)


class Pictures:
    """Of one demo, in its language."""

    def __init__(self, demo, visit, language):
        self.demo, self.visit, self.language = demo, visit, language
        self.members = get(demo, "/members")["members"]

    def phone(self, path, token=DIRECTOR_TOKEN):
        return self.visit(path, token, "phone", self.language, **PHONE)

    def words(self, en, zh):
        return en if self.language == "en" else zh

    def night(self):
        page = self.phone("/nights")
        press(page, self.words("Start tonight", "开始今晚的活动"))
        for member in (each for each in self.members if int(each["number"]) % 3 != 1):
            page.locator(".roll").get_by_role("button", name=member["name"]).click()
        start = page.get_by_role("button", name=self.words("Start 4 tables", "开 4 桌"))
        start.wait_for()
        page.get_by_role("searchbox").evaluate(
            "box => scrollBy(0, box.getBoundingClientRect().y - 8)"
        )
        save(page, f"night.{self.language}")
        start.click()
        page.get_by_role("group", name=self.words("Table 4", "4 号桌"), exact=True).wait_for()

    def table(self):
        """The first hand at the newest table of four, which `night` has started."""
        match = next(each for each in get(self.demo, "/matches")["matches"] if all(each["players"]))
        token = post(self.demo, "/tokens", role="recorder", match_id=match["id"])["token"]
        page = self.phone(None, token)
        dealer, winner, *_ = match["players"]
        tap(page, dealer)
        page.get_by_role("heading", name=self.words("Who won?", "谁胡了？")).wait_for()
        tap(page, winner, self.words("baotou", "爆头"))
        page.locator("#stage").get_by_role("button", name=re.compile("^(Confirm|确认)")).wait_for()
        page.evaluate("scrollTo(0, 0)")
        save(page, f"table.{self.language}")

    def member(self):
        member = max(self.members, key=lambda each: each["matches"])
        token = post(self.demo, "/tokens", role="player", player_id=member["id"])["token"]
        page = self.phone(None, token)
        page.locator("#season > *").first.wait_for()
        save(page, f"member.{self.language}")

    def review(self):
        """The costliest decision of the tournament's first table, whose every tile is known."""
        matches = get(self.demo, "/matches?limit=500")["matches"]
        match = next(each["id"] for each in matches if "R1 T1" in (each["title"] or ""))
        at = f"/matches/{match}"
        eventually(lambda: get(self.demo, f"{at}/review")["status"] == "done", seconds=300)
        players = get(self.demo, f"{at}/review")["players"]
        mistakes = [decision for player in players for decision in player["costliest"]]
        worst = max(mistakes, key=lambda decision: decision["cost"])
        address = f"{at}?review=1&seat={worst['seat']}&step={worst['step']}"
        page = self.visit(address, DIRECTOR_TOKEN, "laptop", self.language)
        page.locator("#choices table").first.wait_for()
        save(page, f"review.{self.language}")


def main():
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        for language in ("en", "zh"):
            with (
                tempfile.TemporaryDirectory() as folder,
                closing(Process(Path(folder), "demo", "--port", "0", "--lang", language)) as demo,
                closing(Visitors(browser, demo)) as visit,
            ):
                pictures = Pictures(demo, visit, language)
                pictures.review()
                pictures.member()
                pictures.night()
                pictures.table()


if __name__ == "__main__":
    main()
