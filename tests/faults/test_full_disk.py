"""A disk that is really full: a small tmpfs that only the server's own process sees."""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.service.uploads import SUBMISSIONS, log, once, send

MATCHES = "/api/v1/matches"
PENALTY = {"kind": "penalty", "seat": 1, "points": 1, "reason": "迟到"}


@pytest.fixture
def on_disk_of(tmp_path):
    data = tmp_path / "data"
    data.mkdir()

    def under(size):
        script = f'mount -t tmpfs -o size={size} tmpfs "$0" && exec "$@"'
        return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, str(data)]

    if not shutil.which("unshare") or subprocess.run([*under("4k"), "true"]).returncode:
        pytest.skip("cannot mount a private tmpfs")
    return under


def test_a_full_disk_refuses_plainly_keeps_what_it_has_and_recovers(start, on_disk_of):
    server = start("serve", under=on_disk_of("8m"))
    path = server.http.post(MATCHES, json={"players": list("甲乙丙丁")}).headers["Location"]
    filler = Path(f"/proc/{server.process.pid}/root{server.data}/filler")
    with suppress(OSError):
        filler.write_bytes(bytes(8 * 2**20))
    answers = [server.http.post(f"{path}/rulings", json=PENALTY) for _ in range(100)]
    refusals = [answers[-1], server.http.post(SUBMISSIONS, content=log())]
    assert [(each.status_code, each.json()["code"]) for each in refusals] == [
        (503, "disk_full")
    ] * 2
    kept = sum(each.is_success for each in answers)
    assert server.http.get(f"{path}/report").json()["official_totals"][1] == -kept
    assert "Logging error" not in server.output
    filler.unlink()
    assert server.http.post(f"{path}/rulings", json=PENALTY).json()["version"] == kept + 2
    assert once(server, send(server, log()))["status"] == "done"


def test_a_first_start_on_a_full_disk_gets_a_plain_message(start, on_disk_of):
    server = start("serve", under=on_disk_of("64k"))
    assert server.process.wait() == 2
    assert server.output.startswith("Error: The database's disk is full")
