"""Verifies the pieces of a long log in several processes, and keeps the file's order."""

import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from events.formats.pieces import Piece, read_piece
from service.cli.printing import Printed, printed
from service.cli.verifying import Checks, verify_matches


def verify_pieces(
    file: Path, name: str, pieces: list[Piece], checks: Checks, jobs: int
) -> Iterator[tuple[Printed, int]]:
    """Only a few pieces are under way at once, so a slow reader of the output costs no memory."""
    with ProcessPoolExecutor(jobs, initializer=_leave_ctrl_c_to_the_parent) as pool:
        started = (pool.submit(_verify, file, name, piece, checks) for piece in pieces)
        under_way = deque(islice(started, 2 * jobs))
        for piece in pieces:
            under_way.extend(islice(started, 1))
            for each in under_way.popleft().result():
                yield each, piece.stop
                if each.kind == "unreadable":
                    return


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _verify(file: Path, name: str, piece: Piece, checks: Checks) -> list[Printed]:
    with file.open("rb") as stream:
        transcripts = read_piece(stream, piece, checks.reading.convention)
        return list(printed(verify_matches(transcripts, name, checks), name, checks))
