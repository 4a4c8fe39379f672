"""The compose file, as Compose reads it, with its commands run natively. No image is built."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.faults.servers import free_port, own_servers, program, require
from tests.support.service.uploads import log, once, send
from tests.support.serving import DIRECTOR_TOKEN, ROOT, eventually

PASSWORD = "p@ss/w:rd 100%"
SECRETS = {"POSTGRES_PASSWORD": PASSWORD, "CAISHEN_DIRECTOR_TOKEN": DIRECTOR_TOKEN}


def configure(secrets):
    require("docker-compose")
    return subprocess.run(
        ["docker-compose", "-f", ROOT / "docker/compose.yaml", "config"],
        env={"PATH": os.environ["PATH"], "CAISHEN_LISTEN": "", **secrets},  # these outrank .env
        capture_output=True,
        text=True,
    )


@pytest.fixture(scope="module")
def services():
    configured = configure(SECRETS)
    assert configured.returncode == 0, configured.stderr
    return yaml.safe_load(configured.stdout)["services"]


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    refused = configure({**SECRETS, missing: ""})
    assert refused.returncode != 0
    assert "docker/.env" in refused.stderr


def test_only_the_api_is_published_and_only_to_this_computer(services):
    assert [name for name, service in services.items() if "ports" in service] == ["api"]
    assert "127.0.0.1" in str(services["api"]["ports"])


def test_its_commands_verify_an_upload_and_its_health_checks_tell_the_truth(
    services, start, tmp_path
):
    require("initdb", "redis-server")
    with own_servers(services["postgres"]["environment"]["POSTGRES_PASSWORD"]) as (postgres, redis):
        here = {"5432": postgres.port, "6379": redis.port, "8000": free_port()}
        here |= {"@postgres": "@127.0.0.1", "//redis": "//127.0.0.1", "0.0.0.0": "127.0.0.1"}
        here |= {"/data": tmp_path / "data"}

        def native(word):
            return re.sub("|".join(map(re.escape, here)), lambda old: str(here[old[0]]), word)

        def run(name):
            executable, *args = map(native, services[name]["command"])
            assert executable == "caishen"
            return start(*args, **{k: native(v) for k, v in services[name]["environment"].items()})

        def is_healthy(name):
            form, *check = map(native, services[name]["healthcheck"]["test"])
            assert form == "CMD"
            folders = (
                Path(sys.executable).parent,
                Path(program("initdb")).parent,
                os.environ["PATH"],
            )
            environment = {"PATH": os.pathsep.join(map(str, folders))}
            return subprocess.run(check, env=environment, capture_output=True).returncode == 0

        assert not is_healthy("api") and not is_healthy("worker")
        api, worker = run("api"), run("worker")
        assert once(api, send(api, log()))["status"] == "done"
        eventually(lambda: all(map(is_healthy, services)))
        postgres.crash()
        try:
            assert not is_healthy("postgres") and not is_healthy("api")
            assert "caishen_database_up 0" in api.http.get("/metrics").text
            eventually(lambda: "cannot send tasks" in worker.output)
            os.utime(tmp_path / "data/heartbeat", (0, 0))
            assert not is_healthy("worker")
        finally:
            postgres.start()
        eventually(lambda: all(map(is_healthy, services)))
        redis.crash()
        assert not is_healthy("redis")
        for each in (api, worker):
            each.process.terminate()
            assert each.process.wait(timeout=10) == 0  # Compose's own patience
