"""What the tests of the director's pages share."""

from playwright.sync_api import expect

HOSTILE = "<script>alert(1)</script>"
UNLABELLED = """() => [...document.querySelectorAll("input, select, textarea, button, a, progress")]
    .filter((e) => !(e.hidden || e.labels?.length || e.ariaLabel || e.querySelector("img[alt]")
        || (e.matches("a, button") && e.textContent.trim())))
    .map((e) => e.outerHTML)"""


def post(site, path, **body):
    return site.http.post(f"/api/v1{path}", json=body).raise_for_status().json()


def get(site, path):
    return site.http.get(f"/api/v1{path}").raise_for_status().json()


def tournament_of(site, names, opened=False, **setup):
    """Its address, which is the same under /api/v1 and among the pages."""
    at = f"/tournaments/{post(site, '/tournaments', name='样例赛', **setup)['id']}"
    post(site, f"{at}/players", players=[{"name": name, "new": True} for name in names])
    if opened:
        post(site, f"{at}/rounds/1/open")
    return at


def sample_names(count):
    return [f"选手{number:03}" for number in range(1, count + 1)]


def tables_of(site, at, number=1):
    return get(site, f"{at}/rounds/{number}")["tables"]


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).click()


def confirm(page, name):
    press(page.get_by_role("dialog"), name)
    expect(page.get_by_role("dialog").get_by_role("button", name=name, exact=True)).to_be_hidden()


def type_cells(page, *cells):
    for cell in cells:
        page.keyboard.insert_text(str(cell))
        page.keyboard.press("Enter")


def file_of(name, text):
    return {"name": name, "mimeType": "text/csv", "buffer": text.encode("gb18030")}


def assert_usable(page):
    assert page.evaluate(UNLABELLED) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
