"""Fixtures for the service. Its stack is imported only by the tests that ask for one."""

from contextlib import ExitStack, closing

import pytest

from tests.support.databases import (  # noqa: F401
    database,
    database_url,
    migrated_file,
    migrated_url,
    postgresql_url,
)
from tests.support.serving import DIRECTOR_TOKEN, Process, bearer


@pytest.fixture
def installation(migrated_url, tmp_path):  # noqa: F811
    """On each database in turn."""
    from service.application.installation import Installation
    from service.application.rebuilding import catch_up
    from service.settings import Settings

    settings = Settings(tmp_path / "data", migrated_url, director_token=DIRECTOR_TOKEN)
    with closing(Installation.open(settings)) as opened:
        catch_up(opened)
        yield opened


@pytest.fixture
def app(installation):
    from service.app import create_app

    return create_app(installation)


@pytest.fixture
def client_for(app):
    """Makes a test client that sends this token, or none."""

    def make(token=None):
        made = app.test_client()
        if token is not None:
            made.environ_base["HTTP_AUTHORIZATION"] = bearer(token)["Authorization"]
        return made

    return make


@pytest.fixture
def client(client_for):
    """The director's."""
    return client_for(DIRECTOR_TOKEN)


@pytest.fixture
def client_as(installation, client_for):
    """Makes a test client with a new token: `client_as("player", match_id=..., seat=0)`."""
    from service.auth import tokens
    from service.auth.principals import Scope

    def make(role, **scope):
        if role == "public":
            return client_for()
        with installation.database.write() as session:
            return client_for(tokens.issue(session, role, role, Scope(**scope)).token)

    return make


@pytest.fixture
def run_jobs(installation):
    """Call it to do, here and now, what a worker would."""
    from tests.support.service.jobs import run_due_jobs

    return lambda: run_due_jobs(installation)


@pytest.fixture
def start(tmp_path):
    """Starts real processes on one data folder: `start("serve", CAISHEN_BROKER_URL=...)`."""
    with ExitStack() as running:
        yield lambda *args, **environment: running.enter_context(
            closing(Process(tmp_path, *args, **environment))
        )


@pytest.fixture
def server(start):
    """`caishen serve` on SQLite and a free port. `server.http` is the director's httpx client."""
    return start("serve")
