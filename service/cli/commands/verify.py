"""`caishen verify`: checks records with no server."""

import gc
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, cast

import click
import msgspec

from events.formats.reading import SUFFIXES, ReadOptions
from events.text import ExplainedError, Language, Text, listed
from events.typed_tiles import Convention
from replays.audit import Audit
from replays.report_types import Report
from replays.rules import Rules
from service.cli.options import json_option, language_option
from service.cli.progress import progress
from service.cli.rule_options import base_option, rules_option
from service.cli.tile_options import tiles_option
from service.cli.verifying import Checks, Outcome, verify_file

if TYPE_CHECKING:
    from service.tournaments.archive_check import CheckedTournament

_NOTHING_TO_READ = Text("this folder holds no file to verify", "这个文件夹里没有可核验的文件")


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
@tiles_option
@language_option
@json_option
def command(
    paths: tuple[Path, ...],
    rules: Rules | None,
    base: int | None,
    key: str | None,
    receipts: tuple[Path, ...],
    convention: Convention,
    language: Language,
    as_json: bool,
) -> None:
    """Check logs, score sheets, exports and tournaments' archives, or folders of them.

    Exits with 0 if all are clean, 1 if any is flagged, and 2 if any is unreadable, tampered with,
    or unsigned although a key was given.
    """
    # The fold makes many small objects and no cycles, so frequent collections find nothing.
    gc.set_threshold(100_000)
    kept = [receipt.read_bytes() for receipt in receipts]
    checks = Checks(ReadOptions(base, convention), rules, key, kept, language)
    show = _show_json if as_json else _text_printer(language)
    files = [file for path in paths for file in _files(path)]
    sizes = [file.stat().st_size if file.is_file() else 0 for file in files]
    tally: Counter[str] = Counter()
    with progress(Text("Verifying", "正在核验").say(language), sum(sizes)) as advance:
        done = 0
        for file, size in zip(files, sizes, strict=True):
            for outcome, read in _outcomes(file, checks):
                if isinstance(outcome, ExplainedError):
                    _complain(file, outcome.text.say(language))
                    tally["failed"] += 1
                elif isinstance(outcome, tuple):
                    show(*outcome)
                    tally[outcome[1].verdict] += 1
                else:
                    _show_standings(outcome, as_json, language)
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


def _outcomes(file: Path, checks: Checks) -> Iterator[tuple[Outcome, int]]:
    """Each match or refusal, with how many of the file's bytes have been read."""
    try:
        with _opened(file) as stream:
            for outcome in verify_file(stream, click.format_filename(file), checks):
                yield outcome, stream.tell()
    except ExplainedError as error:
        yield error, 0
    except OSError as error:
        cause = Text(f"cannot be read: {error.strerror}", f"无法读取：{error.strerror}")
        yield ExplainedError(_NOTHING_TO_READ if file.is_dir() else cause), 0


def _opened(file: Path) -> BinaryIO:
    """Readers seek, so a pipe is first copied to a temporary file."""
    stream = sys.stdin.buffer if str(file) == "-" else file.open("rb")
    if stream.seekable():
        return stream
    import shutil
    import tempfile

    copy = tempfile.TemporaryFile()  # noqa: SIM115
    shutil.copyfileobj(stream, copy)
    return cast("BinaryIO", copy)  # a wrapper on Windows


def _show_json(_: Audit, report: Report) -> None:
    sys.stdout.write(msgspec.json.encode(report).decode() + "\n")


def _text_printer(language: Language) -> Callable[[Audit, Report], None]:
    from service.cli.read_aloud import match_lines, printable

    def show(audit: Audit, report: Report) -> None:
        sys.stdout.write(printable([*match_lines(audit, report, language), ""]))

    return show


def _show_standings(checked: "CheckedTournament", as_json: bool, language: Language) -> None:
    from service.cli.read_aloud import printable
    from service.cli.standings_lines import standings_lines

    if as_json:
        sys.stdout.write(msgspec.json.encode(checked).decode() + "\n")
    else:
        sys.stdout.write(printable([*standings_lines(checked, language), ""]))


def _complain(file: Path, message: str) -> None:
    from service.cli.read_aloud import printable

    sys.stdout.flush()
    sys.stderr.write(printable(f"{file}: {line}" for line in message.split("\n")))


def _summary(tally: Counter[str]) -> Text:
    clean, flagged, failed = tally["clean"], tally["flagged"], tally["failed"]
    return listed(
        [
            Text(f"{clean} clean", f"{clean} 场无问题"),
            Text(f"{flagged} flagged", f"{flagged} 场有问题"),
            Text(f"{failed} could not be checked", f"{failed} 项无法核验"),
        ]
    )
