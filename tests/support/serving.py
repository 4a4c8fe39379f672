"""Real `caishen serve` and `caishen worker` processes."""

import os
import re
import subprocess
import sys
import time
import uuid
from pathlib import Path

import service

ROOT = Path(__file__).parents[2]
# Processes run the code that this one does: the source, or the installed and compiled package.
PACKAGES = Path(service.__file__).parent.parent
DIRECTOR_TOKEN = "the-directors-token-for-tests"


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def eventually(check, seconds=60):
    """The first true value that `check` gives."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def await_waiters(server, count):
    eventually(lambda: f"caishen_waiting_requests {count}.0" in server.http.get("/metrics").text)


class Process:
    """Ready, or ended, by the time it is made. A variable given as None is left unset.

    `under` is a command that sets something up and then becomes the process.
    """

    def __init__(self, folder, command, *args, under=(), **variables):
        self.data = folder / "data"
        self._output = folder / f"{command}-{uuid.uuid4().hex}.txt"
        environment = {k: v for k, v in os.environ.items() if not k.startswith("CAISHEN_")}
        environment |= {"CAISHEN_DATA": str(self.data), "CAISHEN_LANG": "en"}
        environment |= {"CAISHEN_AUTOMATIC_BACKUPS": "off"}  # each would start a child process
        environment |= {"CAISHEN_DIRECTOR_TOKEN": DIRECTOR_TOKEN, **variables}
        if command == "serve" and "--port" not in args:
            args = (*args, "--port", "0")
        with self._output.open("wb") as output:
            self.process = subprocess.Popen(
                [*under, sys.executable, "-m", "service", command, *args],
                cwd=PACKAGES,
                env={name: value for name, value in environment.items() if value is not None},
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        self.http = None
        try:
            eventually(lambda: "Ctrl-C" in self.output or self.process.poll() is not None)
        except BaseException:
            self.close()
            raise
        if found := re.search(r"(?:serving at |已启动：)(http://\S+:(\d+))", self.output):
            import httpx

            self.url, self.port = found[1], int(found[2])
            self.http = httpx.Client(
                base_url=self.url, headers=bearer(DIRECTOR_TOKEN), timeout=60, trust_env=False
            )

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8", errors="replace")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.kill()
        if self.http is not None:
            self.http.close()
