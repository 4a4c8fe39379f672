"""A long log is cut into pieces for several processes. Nobody should be able to tell."""

import pytest

from events.formats import pieces
from events.formats.log import write_log
from replays.play.simulation import simulate_match
from replays.rules.options import resolve
from service.cli.commands import verify
from tests.support.commands.running import caishen

MATCHES = [write_log(simulate_match(resolve("club"), seed, hands=1)) for seed in range(12)]
FLAGGED = MATCHES[0].replace(b'"seat":1', b'"seat":2', 1)
BAD_RULES = MATCHES[0].replace(b'"club"', b'"clob"')
UNREADABLE = MATCHES[0].replace(b'"discard"', b'"dicsard"', 1)


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(pieces, "PIECE_BYTES", 9000)
    monkeypatch.setattr(verify, "SHARED_BYTES", 0)


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r\r\n"])
@pytest.mark.parametrize(("odd", "code"), [(FLAGGED, 1), (BAD_RULES, 2), (UNREADABLE, 2)])
def test_two_processes_print_what_one_does(tmp_path, odd, code, ending):
    file = tmp_path / "long.jsonl"
    rest = b"".join([*MATCHES[1:9], odd, *MATCHES[9:]])
    file.write_bytes(MATCHES[0] + rest.replace(b"\n", ending))
    with file.open("rb") as stream:
        assert len(pieces.log_pieces(stream)) > 3
    for form in ([], ["--json"]):
        one, two = (caishen("verify", file, "--jobs", jobs, *form) for jobs in ("1", "2"))
        assert (two.exit_code, two.stdout, two.stderr) == (code, one.stdout, one.stderr)


def test_a_log_in_another_encoding_is_read_in_one_piece(tmp_path):
    file = tmp_path / "gbk.jsonl"
    file.write_bytes(b"".join(MATCHES).decode().encode("gbk"))
    with file.open("rb") as stream:
        assert pieces.log_pieces(stream)
    result = caishen("verify", file, "--jobs", "2")
    assert (result.exit_code, result.stdout.count("甲, 乙, 丙, 丁")) == (0, len(MATCHES))
