"""One real `caishen serve` for each test module, and one Chromium for them all."""

import os
import shutil
from contextlib import closing

import pytest

from tests.support.pages import webkit
from tests.support.pages.browsing import SIZES, Visitors, find_chromium, launch
from tests.support.serving import Process


def missing(program):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not on PATH")


@pytest.fixture(scope="module")
def display():
    """A screen for WebKit, which has no headless mode."""
    for program in webkit.PROGRAMS:
        if shutil.which(program) is None:
            missing(program)
    with webkit.virtual_display() as name:
        yield name


@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        missing("Chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright, closing(launch(playwright)) as launched:
        yield launched


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """`site.http` is the director's httpx client."""
    with closing(Process(tmp_path_factory.mktemp("site"), "serve")) as server:
        yield server


@pytest.fixture(params=SIZES)
def size(request):
    return request.param


@pytest.fixture
def visit(browser, site):
    """`visit("/matches", token, size, "zh")` gives a Playwright page."""
    with closing(Visitors(browser, site)) as visitors:
        yield visitors
        assert visitors.faults == []


@pytest.fixture
def token_for(site):
    """`token_for("recorder", match_id=...)`"""

    def issue(role, **scope):
        issued = site.http.post("/api/v1/tokens", json={"role": role, **scope})
        return issued.raise_for_status().json()["token"]

    return issue
