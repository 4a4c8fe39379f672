"""Real Chromium, watched for whatever a page must never do."""

import os
import re
import shutil

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
SIZES = {"laptop": LAPTOP, "phone": PHONE}
# Not localhost, which browsers trust: under this name a page gets what a phone on Wi-Fi gets.
VENUE = "venue.test"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {VENUE} 127.0.0.1, MAP * ~NOTFOUND",
]
# Which error Chromium names for a lost connection depends on the instant at which it was lost.
OFFLINE = "net::ERR_"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {
        get() { throw new DOMException("blocked", "SecurityError"); } })"""
WATCH_POLICY = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""


def find_chromium():
    return os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


class Visitors:
    """Call it for a page in a browser of its own, with its own cookies."""

    def __init__(self, browser, server):
        self.url = f"http://{VENUE}:{server.port}"
        self._browser = browser
        self._contexts = []
        self._seen = []
        self._tolerated = []

    def __call__(self, path=None, token=None, size="laptop", language="en", **options):
        """With a token and no path, the page is wherever that token lands.

        `options` are those of Playwright's `new_context`.
        """
        locale = {"en": "en-GB", "zh": "zh-CN"}[language]
        context = self._browser.new_context(
            base_url=self.url, locale=locale, **SIZES[size] | options
        )
        self._contexts.append(context)
        context.set_default_timeout(20_000)
        context.add_init_script(WATCH_POLICY)
        context.on("console", self._note_message)
        context.on("weberror", lambda error: self._seen.append(f"uncaught: {error.error}"))
        context.on("request", self._note_request)
        page = context.new_page()
        if token is not None and path is not None:
            page.goto("/sign-in")
            page.evaluate(
                "token => fetch('/sign-in', {method: 'POST', headers: {Authorization: token}})",
                f"Bearer {token}",
            )
        elif token is not None:
            self.sign_in(page, token)
        if path is not None:
            page.goto(path)
        return page

    def sign_in(self, page, token):
        page.goto(f"/sign-in#{token}", wait_until="commit")
        page.wait_for_url(lambda url: "/sign-in" not in url)

    def tolerate(self, pattern):
        """Chromium logs every refusal as an error, so a test that causes one names it: "409"."""
        self._tolerated.append(re.compile(pattern))

    @property
    def faults(self):
        return [seen for seen in self._seen if not any(p.search(seen) for p in self._tolerated)]

    def close(self):
        for context in self._contexts:
            context.close()

    def _note_message(self, message):
        if message.type == "error":
            path = message.location["url"].removeprefix(self.url)
            self._seen.append(f"{message.text} {path}")

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith((f"{self.url}/", "data:")):
            self._seen.append(f"request to another host: {request.url}")
