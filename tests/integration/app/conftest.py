import pytest

from tests.support.desktop import Computer


@pytest.fixture
def computer(tmp_path):
    with Computer(tmp_path / "主管 的电脑") as made:
        yield made
