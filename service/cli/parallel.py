"""Verifies the pieces of a long log in several processes, and keeps the file's order."""

import signal
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from events.formats.pieces import Piece, count_lines, first_lines, read_piece
from service.cli.printing import Printed, printed
from service.cli.verifying import Checks, verify_matches
from service.runtime.child_process import in_order


def verify_pieces(
    file: Path, name: str, pieces: list[Piece], checks: Checks, jobs: int
) -> Generator[tuple[Printed, int], None, bool]:
    """Returns False, having yielded nothing, if the file must be read whole after all.

    Only a few pieces are under way at once, so a slow reader of the output costs no memory.
    """
    with ProcessPoolExecutor(jobs, initializer=_leave_ctrl_c_to_the_parent) as pool:
        counts = pool.map(partial(_count, file), pieces, chunksize=-(-len(pieces) // jobs))
        if (firsts := first_lines(counts)) is None:
            return False
        tasks = zip(pieces, firsts, strict=True)
        started = (pool.submit(_verify, file, name, checks, *task) for task in tasks)
        for piece, verified in zip(pieces, in_order(started, 2 * jobs), strict=True):
            for each in verified:
                yield each, piece.stop
                if each.kind == "unreadable":
                    return True
    return True


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _count(file: Path, piece: Piece) -> int | None:
    with file.open("rb") as stream:
        return count_lines(piece.read(stream))


def _verify(file: Path, name: str, checks: Checks, piece: Piece, first_line: int) -> list[Printed]:
    with file.open("rb") as stream:
        transcripts = read_piece(piece.read(stream), first_line, checks.reading.convention)
    return list(printed(verify_matches(transcripts, name, checks), name, checks))
