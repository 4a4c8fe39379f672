import json

from prometheus_client.parser import text_string_to_metric_families

from tests.support.service.uploads import SUBMISSIONS, log
from tests.support.serving import DIRECTOR_TOKEN, eventually


def scraped(client):
    families = text_string_to_metric_families(client.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}


def test_metrics_count_requests_by_pattern_and_jobs_by_status(client, run_jobs):
    for number in range(3):
        client.get(f"{SUBMISSIONS}/{number}")
        client.open(f"/nothing-{number}", method=f"MADEUP{number}")
    client.post(SUBMISSIONS, data=log())
    samples, route = scraped(client), f"{SUBMISSIONS}/<submission_id>"
    assert samples["caishen_requests_total", "GET", route, "404"] == 3
    assert samples["caishen_requests_total", "other", "other", "404"] == 3
    assert samples["caishen_request_seconds_count", "GET", route] == 3
    assert samples["caishen_jobs", "queued"] == samples[("caishen_database_up",)] == 1
    run_jobs()
    assert scraped(client)["caishen_jobs", "queued"] == 0


def test_a_requests_id_finds_its_line_in_the_log_which_holds_no_token(server):
    request_id = server.http.get(f"{SUBMISSIONS}/{DIRECTOR_TOKEN}").json()["request_id"]
    text = eventually(lambda: (server.data / "caishen.log").read_text(encoding="utf-8"))
    [line] = map(json.loads, text.splitlines())
    assert (line["request_id"], line["status"], line["author"]) == (request_id, 404, "director")
    assert DIRECTOR_TOKEN not in text
