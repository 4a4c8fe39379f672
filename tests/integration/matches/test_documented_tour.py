"""Runs the commands of docs/api.md and docs/refereeing.md as they are printed."""

import os
import re
import subprocess
from typing import get_args

from events.review import RulingKind
from tests.faults.servers import require
from tests.support.serving import DIRECTOR_TOKEN, ROOT

PAGES = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "refereeing.md"))


def blocks(language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", PAGES, re.DOTALL | re.MULTILINE))


def test_the_commands_print_what_the_pages_show(server, tmp_path):
    require("bash", "curl", "jq")
    variables = {"SERVER": server.url, "TOKEN": DIRECTOR_TOKEN, "no_proxy": "127.0.0.1"}
    done = subprocess.run(
        ["bash", "-e", "-c", blocks("sh")],
        cwd=tmp_path,
        env={**os.environ, **variables},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert (done.stdout, done.stderr) == (blocks("text"), "")


def test_every_kind_of_ruling_has_its_row():
    assert {kind for kind in get_args(RulingKind) if f"\n| `{kind}` |" not in PAGES} == set()
