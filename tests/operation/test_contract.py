"""Schemathesis against openapi.yaml. For a longer run, set CAISHEN_TEST_EXAMPLES to 200 or so."""

import os
import subprocess
import sys

from events.formats.log import write_log
from replays.rules import resolve
from replays.simulate import simulate_match
from tests.service.uploads import once, send
from tests.serving import DIRECTOR_TOKEN, ROOT

EXAMPLES = os.environ.get("CAISHEN_TEST_EXAMPLES")
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


def real_things(server):
    """Values for the parameters, since made-up ids would reach nothing but a 404."""
    done = once(server, send(server, write_log(simulate_match(resolve("club"), 0, 2))))
    [match_id] = done["matches"]
    dispute = server.http.post(f"/api/v1/matches/{match_id}/disputes", json={"reason": "x"})
    return {
        "path.submission_id": done["id"],
        "path.match_id": match_id,
        "path.hand": 1,
        "path.step": dispute.json()["step"],
        "query.wait": 0,
    }


def test_no_generated_request_gets_a_5xx_or_an_answer_that_the_document_lacks(
    start, database_url, tmp_path
):
    server = start("serve", CAISHEN_DATABASE_URL=database_url)
    fixed = [f'"{name}" = "{value}"' for name, value in real_things(server).items()]
    (tmp_path / "schemathesis.toml").write_text("\n".join(["[parameters]", *fixed]))
    options = {
        "--url": server.url,
        "--header": f"Authorization: Bearer {DIRECTOR_TOKEN}",
        "--checks": ",".join(CHECKS),
        "--phases": "examples,coverage,fuzzing" if EXAMPLES else "examples,fuzzing",
        "--max-examples": EXAMPLES or "3",
        "--seed": "1",
        "--suppress-health-check": "all",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", ROOT / "openapi.yaml"]
    command += [word for option in options.items() for word in option]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    print(ended.stdout, ended.stderr)
    assert ended.returncode == 0
    assert '"level":"error"' not in server.output
