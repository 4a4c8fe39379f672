"""WebKitGTK in a phone's width. Playwright drives only its own build, so this uses Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.serving import eventually

PROGRAMS = ("WebKitWebDriver", "Xvfb")
SHOWN = """const shown = [...document.querySelectorAll(arguments[0])]
    .filter((each) => each.getClientRects().length > 0);"""
TEXTS = SHOWN + "return shown.map((each) => each.textContent.trim());"
TARGET = (
    SHOWN
    + """const found = shown.find((each) => !each.disabled
        && each.textContent.trim().startsWith(arguments[1]));
    found?.scrollIntoView({block: "center"});
    return found;"""
)


@contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def open_webkit(site, display):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    environment = os.environ | {"DISPLAY": display, "LANGUAGE": "en", "no_proxy": "*"}
    service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    with WebKitGTK(WebKitGTKOptions(), service) as driver:
        driver.set_window_size(390, 844)
        yield Phone(driver, site.url)


class Phone:
    def __init__(self, driver, url):
        self.driver = driver
        self._url = url

    def open(self, path):
        self.driver.get(self._url + path)

    def sign_in(self, token):
        self.open(f"/sign-in#{token}")
        eventually(lambda: "/sign-in" not in self.driver.current_url)

    def texts(self, selector):
        return self.driver.execute_script(TEXTS, selector)

    def expect(self, selector, texts):
        try:
            eventually(lambda: self.texts(selector) == texts)
        except AssertionError:
            assert self.texts(selector) == texts, self.texts("body")

    def tap(self, selector, words=""):
        """The first match whose text starts with `words`, once there is one."""
        from selenium.common import exceptions

        # A page may draw a button again, or shield it for a moment from a double tap.
        not_yet = (
            exceptions.StaleElementReferenceException,
            exceptions.ElementNotInteractableException,
            exceptions.ElementClickInterceptedException,
        )

        def has_tapped():
            target = self.driver.execute_script(TARGET, selector, words)
            try:
                return target is not None and target.click() is None
            except not_yet:
                return False

        eventually(has_tapped)
