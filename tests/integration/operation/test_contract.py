"""Schemathesis against openapi.yaml. For a longer run, set CAISHEN_TEST_EXAMPLES to 100 or so."""

import base64
import os
import subprocess
import sys

from events.formats.log import write_log
from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from tests.support.photos import plain
from tests.support.service.uploads import once, send
from tests.support.serving import DIRECTOR_TOKEN, ROOT

EXAMPLES = os.environ.get("CAISHEN_TEST_EXAMPLES", "3")
PHOTO = base64.b64encode(b"\xff\xd8\xff").decode()
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


def configuration(server):
    """Real values for the parameters, since made-up ids would reach nothing but a 404."""

    def post(path, **body):
        return server.http.post(f"/api/v1{path}", json=body).raise_for_status().json()

    def tournament():
        at = f"/tournaments/{(made := post('/tournaments', name='周六赛'))['id']}"
        post(f"{at}/players", players=[{"name": name} for name in "甲乙丙丁戊己庚辛壬"])
        post(f"{at}/plan")
        post(f"{at}/rounds/1/open")
        return made["id"]

    done = once(server, send(server, write_log(simulate_match(resolve("club"), 0, 2))))
    [match_id] = done["matches"]
    at = f"/tournaments/{(tournament_id := tournament())}"
    player_id = server.http.get(f"/api/v1{at}").json()["players"][0]["id"]
    photo = server.http.post(f"/api/v1/matches/{match_id}/photos", content=plain()).json()
    return f"""
        [parameters]
        "path.sha256" = "{photo["sha256"]}"
        "path.submission_id" = "{done["id"]}"
        "path.match_id" = "{match_id}"
        "path.step" = {post(f"/matches/{match_id}/disputes", reason="x", photo=PHOTO)["step"]}
        "path.tournament_id" = "{tournament_id}"
        "path.player_id" = "{player_id}"
        "path.audit_id" = "{post(f"{at}/audits")["id"]}"
        "path.hand" = 1
        "path.number" = 1
        "path.table" = 1
        "query.wait" = 0

        # These would end the round that the others work on.
        [[operations]]
        include-path-regex = "/(cancel|close)$"
        parameters = {{"path.tournament_id" = "{tournament()}", "path.number" = 1}}
    """


def test_no_generated_request_gets_a_5xx_or_an_answer_that_the_document_lacks(
    database_url, start, tmp_path
):
    server = start("serve", CAISHEN_DATABASE_URL=database_url)
    (tmp_path / "schemathesis.toml").write_text(configuration(server))
    options = {
        "--url": server.url,
        "--header": f"Authorization: Bearer {DIRECTOR_TOKEN}",
        "--checks": ",".join(CHECKS),
        "--phases": "examples,fuzzing",
        "--max-examples": EXAMPLES,
        "--request-timeout": "120",
        "--seed": "1",
        "--suppress-health-check": "all",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", ROOT / "openapi.yaml"]
    command += [word for option in options.items() for word in option]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    print(ended.stdout, ended.stderr)
    assert ended.returncode == 0
    assert '"level":"error"' not in server.output
