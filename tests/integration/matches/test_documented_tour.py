"""Runs the tour of docs/api.md and docs/refereeing.md: as printed, and by generated clients."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import yaml
from openapi_spec_validator import validate

from events.review import RulingKind
from tests.faults.servers import require
from tests.support.serving import DIRECTOR_TOKEN, ROOT

DOCUMENT = ROOT / "openapi.yaml"
PAGES = "".join((ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "refereeing.md"))
DOWNLOADS = """
import os
from caishen_client import AuthenticatedClient, models
from caishen_client.api.feed import feed_follow
from caishen_client.api.hands import hands_of_season
from caishen_client.api.seasons import seasons_create, seasons_export

client = AuthenticatedClient(os.environ["SERVER"], os.environ["TOKEN"])
terms = models.NewSeasonBody.from_dict({"name": "S", "from": "2026-01-01", "to": "2026-12-31"})
season = seasons_create.sync(client=client, body=terms).id
print(seasons_export.sync(season, client=client).payload.read(2))
print(hands_of_season.sync(season, client=client).payload.read(7))
print(feed_follow.sync(client=client).items[1].type_)
"""


def blocks(language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", PAGES, re.DOTALL | re.MULTILINE))


def run(folder, *command, server=None, **variables):
    if server is not None:
        variables |= {"SERVER": server.url, "TOKEN": DIRECTOR_TOKEN, "no_proxy": "127.0.0.1"}
    tools = [Path(sys.executable).parent, ROOT / "node_modules/.bin", os.environ["PATH"]]
    done = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, "PATH": os.pathsep.join(map(str, tools)), **variables},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_the_commands_print_what_the_pages_show(server, tmp_path):
    require("bash", "curl", "jq")
    assert run(tmp_path, "bash", "-e", "-c", blocks("sh"), server=server) == blocks("text")


def test_the_document_is_valid_openapi():
    validate(yaml.load(DOCUMENT.read_bytes(), yaml.CSafeLoader))


def test_a_generated_python_client_has_every_route_and_runs_the_tour(server, tmp_path):
    run(tmp_path, "openapi-python-client", "generate", "--path", DOCUMENT, "--fail-on-warning")
    client = tmp_path / "caishen-client"
    routes = list(client.glob("caishen_client/api/*/[a-z]*.py"))
    assert len(routes) == DOCUMENT.read_text("utf-8").count("operationId:")
    tour = ROOT / "docs/examples/tour.py"
    printed = run(tmp_path, sys.executable, tour, server=server, PYTHONPATH=str(client))
    assert printed == blocks("text")
    printed = run(tmp_path, sys.executable, "-c", DOWNLOADS, server=server, PYTHONPATH=str(client))
    assert printed.split() == ["b'PK'", r"b'\xef\xbb\xbfdate'", "hand_finished"]


def test_a_generated_typescript_client_compiles_strictly_and_runs_the_tour(server, tmp_path):
    require("node", str(ROOT / "node_modules/.bin/openapi-typescript"))
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copy(ROOT / "docs/examples/tour.mts", tmp_path)
    run(tmp_path, "openapi-typescript", DOCUMENT, "--output", "caishen.d.ts")
    run(tmp_path, "tsc", "--strict", "--skipLibCheck", "--module", "nodenext", "tour.mts")
    assert run(tmp_path, "node", "tour.mjs", server=server) == blocks("text")


def test_every_kind_of_ruling_has_its_row():
    assert {kind for kind in get_args(RulingKind) if f"\n| `{kind}` |" not in PAGES} == set()
