"""`caishen serve` and `caishen worker` as users run them, stop them and kill them."""

import os
import re
import signal
import socket
import subprocess
import sys
import uuid

import kombu
import psutil
import pytest
from click.testing import CliRunner

from service.cli.main import main
from tests.support.service.uploads import log, numbered_logs, once, send
from tests.support.serving import PACKAGES, bearer, eventually

BROKERS = {
    "redis": os.environ.get("CAISHEN_TEST_REDIS", "redis://127.0.0.1:6379/0"),
    "rabbitmq": os.environ.get("CAISHEN_TEST_RABBITMQ", "amqp://guest:guest@127.0.0.1:5672//"),
}
MANY = 4000


@pytest.fixture(params=BROKERS)
def broker(request):
    """The variables that point a process at a queue of this test's own."""
    url, name = BROKERS[request.param], f"caishen-test-{uuid.uuid4().hex}"
    with kombu.Connection(url, connect_timeout=3) as connection:
        try:
            connection.ensure_connection(max_retries=0)
        except kombu.exceptions.OperationalError:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"no {request.param} server")
        yield {"CAISHEN_BROKER_URL": url, "CAISHEN_QUEUE": name}
        exchange = kombu.Exchange(name)
        queue = kombu.Queue(name, exchange, name)(connection.channel())
        queue.declare()
        queue.delete()
        queue.exchange.delete()


def kill_leaving_no_orphan(running):
    children = psutil.Process(running.process.pid).children(recursive=True)
    running.kill()

    def is_gone(child):
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(lambda: all(map(is_gone, children)), seconds=20)


def assert_each_match_once_and_in_order(server, done):
    titles, query = {}, {"limit": 500}
    while query.get("cursor", True):
        page = server.http.get("/api/v1/matches", params=query).json()
        titles |= {entry["id"]: int(entry["title"]) for entry in page["matches"]}
        query["cursor"] = page["next"]
    assert len(titles) == MANY
    assert [titles[each] for each in done["matches"]] == list(range(MANY))


def shown_token(server):
    found = re.search(r"cs_\S+", server.output)
    return found and found[0]


def test_the_directors_token_is_shown_once_and_another_can_be_asked_for(start):
    first = start("serve", CAISHEN_DIRECTOR_TOKEN=None)
    token = shown_token(first)
    key = first.http.get("/api/v1/key", headers=bearer(token)).json()["public_key"]
    first.kill()
    second = start("serve", CAISHEN_DIRECTOR_TOKEN=None)
    assert shown_token(second) is None
    assert second.http.get("/api/v1/key", headers=bearer(token)).json()["public_key"] == key
    second.kill()
    third = start("serve", "--new-director-token", CAISHEN_DIRECTOR_TOKEN=None)
    assert third.http.get("/api/v1/tokens", headers=bearer(shown_token(third))).is_success
    assert token not in (third.data / "caishen.log").read_text(encoding="utf-8")


def test_a_port_that_another_caishen_holds_gets_a_plain_message(server, start):
    second = start("serve", "--port", str(server.port))
    assert second.process.wait() == 2
    assert second.output.startswith(f"Error: Port {server.port} is already in use.")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these to one process")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_a_busy_server_cleanly(server, number):
    once(server, send(server, numbered_logs(MANY)), lambda shown: shown["status"] != "queued")
    before = server.output
    server.process.send_signal(number)
    assert server.process.wait(timeout=20) == 0
    assert server.output == before


def test_kills_at_each_stage_lose_no_match_and_double_none(start):
    server = start("serve")
    port = str(server.port)
    location = send(server, numbered_logs(MANY))
    for stage in (lambda shown: True, lambda shown: shown["match_count"]):
        once(server, location, stage)
        kill_leaving_no_orphan(server)
        server = start("serve", "--port", port)
    assert_each_match_once_and_in_order(server, once(server, location))
    checked = CliRunner().invoke(main, ["check", "--data", str(server.data), "--lang", "en"])
    assert checked.output == f"Records checked: {MANY}. Damaged: 0.\n"


def test_another_worker_finishes_what_a_killed_one_began(broker, postgresql_url, start):
    shared = {"CAISHEN_DATABASE_URL": postgresql_url, **broker}
    server = start("serve", **shared)
    location = send(server, numbered_logs(MANY))
    first = start("worker", **shared)
    once(server, location, lambda shown: shown["match_count"])
    kill_leaving_no_orphan(first)
    second = start("worker", **shared)
    assert_each_match_once_and_in_order(server, once(server, location))
    second.process.terminate()
    assert second.process.wait(timeout=20) == 0


def test_two_workers_share_a_large_submission(broker, postgresql_url, start):
    shared = {"CAISHEN_DATABASE_URL": postgresql_url, **broker}
    workers = [start("worker", "--concurrency", "1", **shared) for _ in range(2)]
    server = start("serve", **shared)
    assert_each_match_once_and_in_order(server, once(server, send(server, numbered_logs(MANY))))
    eventually(lambda: all('"kind":"submission_part"' in each.output for each in workers), 5)


def test_celerys_own_command_runs_the_tasks_and_lists_them(broker, start):
    server = start("serve", **broker)
    celery = [sys.executable, "-m", "celery", "-A", "service.tasks"]
    options = {"cwd": PACKAGES, "env": {**os.environ, **broker, "CAISHEN_DATA": str(server.data)}}
    with subprocess.Popen([*celery, "worker"], stdout=subprocess.DEVNULL, **options) as worker:
        try:
            assert len(once(server, send(server, log()))["matches"]) == 1
            asked = [*celery, "inspect", "--timeout", "3", "registered"]
            assert b"caishen.submission_part" in subprocess.check_output(asked, **options)
            worker.terminate()
            assert worker.wait(timeout=20) == 0
        finally:
            worker.kill()


def test_the_service_takes_work_while_its_broker_hangs(start):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        server = start("serve", CAISHEN_BROKER_URL=url)
        locations = [send(server, log(title=title)) for title in "ab"]
        assert server.http.get(locations[0]).json()["status"] == "queued"
        server.kill()
    server = start("serve")
    assert [once(server, location)["status"] for location in locations] == ["done", "done"]


def test_a_worker_without_a_broker_says_what_to_set():
    result = CliRunner().invoke(main, ["worker"], env={"CAISHEN_BROKER_URL": None})
    assert result.exit_code == 2
    assert "CAISHEN_BROKER_URL" in result.output
