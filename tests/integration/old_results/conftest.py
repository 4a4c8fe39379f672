import pytest

from tests.support.service.old_results import Club


@pytest.fixture
def club(client, run_jobs, installation):
    return Club(client, run_jobs, installation)
