"""`caishen convert`: any supported file, as the log, the notation or a table of hands."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, BinaryIO

import click

from events.formats.log import write_log
from events.formats.notation.writer import write_notation
from events.formats.reading import ReadOptions
from events.formats.tidy import TidyFormat, in_pieces
from events.text import ExplainedError, Language, Text
from events.typed_tiles import Convention
from replays.match.state import audit
from replays.views.hand_rows import HandRow, hand_rows
from service.cli.answer_option import answer_option
from service.cli.converting import Filed, FiledMatch, matches_in
from service.cli.options import explained, language_option, seekable
from service.cli.rule_options import base_option
from service.cli.tile_options import tiles_option

TABLES: dict[str, TidyFormat] = {"hands-csv": "csv", "hands-jsonl": "jsonl"}
BY_SUFFIX = {".txt": "notation", ".csv": "hands-csv"}


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--to",
    "target",
    type=click.Choice(["log", "notation", *TABLES], case_sensitive=False),
    help="The form to write. Default: notation if OUT ends in .txt, hands-csv if in .csv, "
    "otherwise log.",
)
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file instead of standard output.",
)
@click.option("--force", is_flag=True, help="Replace OUT if it exists.")
@base_option
@language_option
@tiles_option
@answer_option
def command(
    file: BinaryIO,
    target: str | None,
    output: Path | None,
    force: bool,
    base: int | None,
    language: Language,
    convention: Convention,
    answers: dict[str, str],
) -> None:
    """Convert a log, notation, score sheet, export or archive into another form.

    The hands-* forms have a row for each player in each hand. Words follow --lang.
    Nothing is written unless the whole file can be read.
    """
    target = target or BY_SUFFIX.get(output.suffix.lower() if output else "", "log")
    with explained(language), _file_errors(), tempfile.TemporaryFile() as converted:
        with seekable(file) as source:
            matches = matches_in(source, ReadOptions(base, convention, answers))
            _write(_telling_notes(matches, language), converted, target, language)
        converted.seek(0)
        if output is None:
            shutil.copyfileobj(converted, sys.stdout.buffer)
        else:
            with output.open("wb" if force else "xb") as destination:
                shutil.copyfileobj(converted, destination)


def _telling_notes(matches: Iterator[Filed], language: Language) -> Iterator[Filed]:
    for match in matches:
        for note in match.transcript.notes if isinstance(match, FiledMatch) else ():
            click.echo(note.say(language), err=True)
        yield match


def _rows(matches: Iterator[Filed], language: Language) -> Iterator[HandRow]:
    for each in matches:
        if isinstance(each, HandRow):
            yield each
        elif each.counts:
            yield from hand_rows(audit(each.transcript), each.heading, each.identify, language)


def _write(matches: Iterator[Filed], out: IO[bytes], target: str, language: Language) -> None:
    if target in TABLES:
        out.writelines(in_pieces(HandRow, _rows(matches, language), TABLES[target]))
        return
    for transcript in (each.transcript for each in matches if isinstance(each, FiledMatch)):
        if target == "notation":
            gap = "\n" if out.tell() else ""
            out.write((gap + write_notation(transcript.events, language)).encode())
        else:
            out.write(write_log(transcript.events))


@contextmanager
def _file_errors() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # click ends quietly when the reader of a pipe has seen enough
    except FileExistsError as error:
        name = error.filename
        exists = Text(
            f"{name} exists; add --force to replace it", f"{name} 已存在；要覆盖请加 --force"
        )
        raise ExplainedError(exists) from error
    except OSError as error:
        raise ExplainedError(Text(f"cannot convert: {error}", f"无法转换：{error}")) from error
