"""Runs a parser of untrusted files in a child process, within limits of memory and time."""

import subprocess
import tempfile
from contextlib import suppress
from typing import Final

import psutil

MAX_MEMORY_BYTES: Final = 512 * 2**20
MAX_CPU_SECONDS: Final = 20


class OverLimitError(Exception):
    """The child took too much memory or time, or the system refused it memory."""


def run_limited(command: list[str], given: bytes) -> bytes:
    """The command's output for this input; empty if it ended with an error of its own.

    The child is watched from outside, since Windows and macOS have no working RLIMIT_AS.
    """
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as output:
        source.write(given)
        source.seek(0)
        with subprocess.Popen(
            command, stdin=source, stdout=output, stderr=subprocess.DEVNULL
        ) as child:
            while child.poll() is None:
                with suppress(psutil.NoSuchProcess, subprocess.TimeoutExpired):
                    _stop_if_over_limit(psutil.Process(child.pid))
                    child.wait(0.02)
        if child.returncode not in (0, 1):  # Rust aborts when an allocation fails
            raise OverLimitError
        output.seek(0)
        return b"" if child.returncode else output.read()


def _stop_if_over_limit(child: psutil.Process) -> None:
    # On Windows a virtual environment's python.exe only launches the real one.
    family = [child, *child.children()] if psutil.WINDOWS else [child]
    if any(
        one.memory_info().rss > MAX_MEMORY_BYTES or sum(one.cpu_times()[:2]) > MAX_CPU_SECONDS
        for one in family
    ):
        for one in reversed(family):
            with suppress(psutil.NoSuchProcess):
                one.kill()
        raise OverLimitError
