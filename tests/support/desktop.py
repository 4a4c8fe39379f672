"""Double clicks on the app, whose browser only notes the address that it is given.

CAISHEN_TEST_APP names a built program. Without it the source runs as `caishen app`.
"""

import os
import subprocess
import sys
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import httpx

from tests.support.serving import PACKAGES, eventually

BUILT = os.environ.get("CAISHEN_TEST_APP")
BROWSER = '#!/bin/sh\necho "$1" > "$OPENED"\n'


class Computer(ExitStack):
    """A user's home, with no Python on the path. Closing it kills the apps that it started."""

    def __init__(self, home):
        super().__init__()
        self.home, self._clicks = home, count()
        self.data = home / ".local/share/Caishen"
        home.mkdir(exist_ok=True)
        (home / "browser").write_text(BROWSER)
        (home / "browser").chmod(0o700)

    def start(self, port=0):
        """`port` None leaves it to the app, so give it only once a port is remembered."""
        opened = self.home / f"opened-{next(self._clicks)}"
        environment = {"HOME": self.home, "TMPDIR": self.home, "PATH": self.home, "OPENED": opened}
        environment["BROWSER"] = self.home / "browser"
        if BUILT:
            command = [Path(BUILT).resolve(), *([] if port is None else ["app"])]
        else:
            command, environment["PYTHONPATH"] = [sys.executable, "-m", "service", "app"], PACKAGES
        command += [] if port is None else ["--port", str(port)]
        process = subprocess.Popen(command, cwd=self.home, env=environment)
        self.callback(process.wait)
        self.callback(process.kill)
        return Click(self, process, opened)


class Click:
    def __init__(self, computer, process, opened):
        self._computer, self.process, self._opened = computer, process, opened

    @property
    def link(self):
        return eventually(lambda: self._opened.exists() and self._opened.read_text().strip(), 120)

    @property
    def port(self):
        return httpx.URL(self.link).port

    def browser(self, host="127.0.0.1"):
        """One that has not signed in."""
        made = httpx.Client(base_url=f"http://{host}:{self.port}", timeout=120, trust_env=False)
        self._computer.callback(made.close)
        return made

    def redeem(self, browser):
        headers = {"Caishen-As": "public", "Accept": "application/json"}
        ticket = self.link.partition("#")[2]
        return browser.post("/welcome", json={"ticket": ticket}, headers=headers)

    def signed_in(self):
        """A browser that acts by its cookie, as a page does."""
        browser = self.browser()
        self.redeem(browser).raise_for_status()
        browser.headers["Caishen-As"] = browser.get("/api/v1/me").json()["author"]
        return browser
