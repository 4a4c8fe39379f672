import os
import select
import subprocess
import sys

import pytest

from tests.support.commands.running import CLEAN, caishen, log

FOUL = f"hand:0 0-E 1=E 2pung:E {CLEAN}"


@pytest.fixture
def file(tmp_path):
    return log(tmp_path / "a.jsonl", FOUL, CLEAN)


def test_without_a_terminal_every_step_is_printed_with_its_findings(file):
    lines = caishen("replay", file).stdout.splitlines()
    steps = [line.split()[0] for line in lines if line[:7].strip().isdigit()]
    assert steps == [str(step) for step in range(1, 10)]
    assert "missed_pung" in lines[6]


def test_one_step_of_one_match_is_drawn(file):
    assert "[东风 东风 东风]" in caishen("replay", file, "--step", 6, "--lang", "zh").stdout
    assert "Step 3 of 4" in caishen("replay", file, "--match", 2, "--step", 3).stdout


@pytest.mark.parametrize(
    ("option", "cause"), [("--match", "no match 99"), ("--step", "no step 99")]
)
def test_a_place_beyond_the_file_is_refused(file, option, cause):
    result = caishen("replay", file, option, 99)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_keys_move_through_the_match_in_a_terminal(file):
    termios = pytest.importorskip("termios", reason="this system has no pseudo-terminals")
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "service", "replay", file, "--lang", "en"]
    process = subprocess.Popen(command, stdin=terminal, stdout=terminal, start_new_session=True)

    def screen():
        shown = b""
        # Switching to raw mode drops what was typed before it.
        while b"q quit" not in shown or termios.tcgetattr(terminal)[3] & termios.ICANON:
            assert process.poll() is None
            if select.select([keyboard], [], [], 0.01)[0]:
                shown += os.read(keyboard, 65536)
        return shown.decode()

    try:
        assert "Step 1 of 9" in screen()
        for key, step in [
            ("n", 2),
            ("\x1b[C", 3),
            ("f", 6),
            ("p", 5),
            ("?", 5),
            ("h", 7),
            ("C", 6),
        ]:
            os.write(keyboard, key.encode())
            assert f"Step {step} of 9" in screen()
        os.write(keyboard, b"q")
        assert process.wait(30) == 0
    finally:
        process.kill()
        process.wait()
        os.close(keyboard)
        os.close(terminal)


@pytest.mark.parametrize("command", ["replay", "convert"])
def test_a_pipe_reads_as_its_file_does(file, command):
    piped = subprocess.run(
        [sys.executable, "-m", "service", command, "-", "--lang", "en"],
        input=file.read_bytes(),
        capture_output=True,
        check=True,
    )
    assert piped.stdout.decode().splitlines() == caishen(command, file).stdout.splitlines()
