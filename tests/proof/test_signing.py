import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from events.proof.signing import SigningKey
from events.text import ExplainedError


def test_those_who_start_together_share_one_key_that_lasts(tmp_path):
    path = tmp_path / "data" / "signing.key"
    with ThreadPoolExecutor(16) as pool:
        keys = {key.public_key for key in pool.map(SigningKey.load_or_create, [path] * 16)}
    assert keys == {SigningKey.load_or_create(path).public_key}
    assert list(path.parent.iterdir()) == [path]
    assert SigningKey.load_or_create(tmp_path / "another").public_key not in keys


@pytest.mark.skipif(os.name == "nt", reason="Windows has no mode bits")
def test_only_its_owner_can_read_the_key(tmp_path):
    SigningKey.load_or_create(tmp_path / "key")
    assert (tmp_path / "key").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("content", [b"", b"abcd", b"\xff"])
def test_a_damaged_key_is_reported_and_never_replaced(tmp_path, content):
    (tmp_path / "key").write_bytes(content)
    with pytest.raises(ExplainedError, match="damaged"):
        SigningKey.load_or_create(tmp_path / "key")
    assert (tmp_path / "key").read_bytes() == content


def test_importing_the_reader_does_not_load_cryptography():
    script = "import sys, events.formats.export; print('cryptography' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"False"
