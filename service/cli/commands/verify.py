"""`caishen verify`: checks records with no server."""

import gc
import os
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from events.formats.pieces import log_pieces
from events.formats.reading import SUFFIXES, ReadOptions
from events.text import ExplainedError, Language, Text, listed
from events.typed_tiles import Convention
from replays.rules.options import Rules
from service.cli.answer_option import answer_option
from service.cli.options import json_option, language_option, seekable
from service.cli.printing import Printed, cannot_be_read, complaint, printed
from service.cli.progress import progress
from service.cli.rule_options import base_option, rules_option
from service.cli.tile_options import tiles_option
from service.cli.verifying import Checks, verify_file

# A smaller log is done before more processes would have paid for their start.
SHARED_BYTES = 8 * 2**20
DEFAULT_JOBS = 4  # each takes about 25 MB

_NOTHING_TO_READ = Text("this folder holds no file to verify", "这个文件夹里没有可核验的文件")


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, DEFAULT_JOBS)


@click.command()
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@rules_option
@base_option
@click.option("--key", metavar="KEY", help="The public key that must have signed each file.")
@click.option(
    "--receipt",
    "receipts",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A file of receipts to check an export against. May be repeated.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 60),
    default=_cores,
    metavar="N",
    help=f"Processes that share a long log. Default: one for each core, up to {DEFAULT_JOBS}.",
)
@tiles_option
@answer_option
@language_option
@json_option
def command(
    paths: tuple[Path, ...],
    rules: Rules | None,
    base: int | None,
    key: str | None,
    receipts: tuple[Path, ...],
    jobs: int,
    convention: Convention,
    answers: dict[str, str],
    language: Language,
    as_json: bool,
) -> None:
    """Check logs, score sheets, exports and tournaments' archives, or folders of them.

    Exits with 0 if all are clean, 1 if any is flagged, and 2 if any is unreadable, tampered with,
    or unsigned although a key was given.
    """
    # The fold makes many small objects and no cycles, so frequent collections find nothing.
    gc.set_threshold(100_000)
    gc.freeze()
    kept = [receipt.read_bytes() for receipt in receipts]
    checks = Checks(ReadOptions(base, convention, answers), rules, key, kept, language, as_json)
    files = [file for path in paths for file in _files(path)]
    sizes = [file.stat().st_size if file.is_file() else 0 for file in files]
    tally: Counter[str] = Counter()
    with progress(Text("Verifying", "正在核验").say(language), sum(sizes)) as advance:
        done = 0
        for file, size in zip(files, sizes, strict=True):
            for (kind, text), read in _verified(file, size, checks, jobs):
                if kind in ("refused", "unreadable"):
                    sys.stdout.flush()
                    sys.stderr.write(text)
                    tally["failed"] += 1
                else:
                    sys.stdout.write(text)
                    tally[kind] += kind != "standings"
                advance(done + read)
            done += size
    if not as_json and tally.total() > 1:
        click.echo(_summary(tally).say(language))
    sys.stdout.flush()
    sys.exit(2 if tally["failed"] else 1 if tally["flagged"] else 0)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        file
        for file in sorted(path.rglob("*"))
        # Excel and macOS leave files of their own beside the real ones.
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        and not file.name.startswith(("~$", "."))
    ]
    return found or [path]


def _verified(file: Path, size: int, checks: Checks, jobs: int) -> Iterator[tuple[Printed, int]]:
    """What to print for the file, with how many of its bytes have been read."""
    name = click.format_filename(file)
    try:
        with seekable(sys.stdin.buffer if str(file) == "-" else file.open("rb")) as stream:
            is_plain = checks.key is None and not checks.receipts
            pieces = log_pieces(stream) if jobs > 1 and size >= SHARED_BYTES and is_plain else []
            if pieces:
                from service.cli.parallel import verify_pieces

                if (yield from verify_pieces(file, name, pieces, checks, jobs)):
                    return
            for each in printed(verify_file(stream, name, checks), name, checks):
                yield each, stream.tell()
    except OSError as error:
        refusal = ExplainedError(_NOTHING_TO_READ) if file.is_dir() else cannot_be_read(error)
        yield Printed("unreadable", complaint(name, refusal, checks.language)), 0


def _summary(tally: Counter[str]) -> Text:
    clean, flagged, failed = tally["clean"], tally["flagged"], tally["failed"]
    return listed(
        [
            Text(f"{clean} clean", f"{clean} 场无问题"),
            Text(f"{flagged} flagged", f"{flagged} 场有问题"),
            Text(f"{failed} could not be checked", f"{failed} 项无法核验"),
        ]
    )
