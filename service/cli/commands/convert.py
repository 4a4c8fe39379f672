"""`caishen convert`: any supported file, as the log or the notation."""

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
from events.formats.reading import ReadOptions, read_matches
from events.text import ExplainedError, Language, Text
from events.typed_tiles import Convention
from service.cli.answer_option import answer_option
from service.cli.options import explained, language_option, seekable
from service.cli.rule_options import base_option
from service.cli.tile_options import tiles_option


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--to",
    "target",
    type=click.Choice(["log", "notation"], case_sensitive=False),
    help="The form to write. Default: notation if OUT ends in .txt, otherwise log.",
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
    """Convert a log, notation, score sheet or export into the log or the notation.

    The notation's words follow --lang. Nothing is written unless the whole file can be read.
    """
    as_notation = target == "notation" if target else str(output).lower().endswith(".txt")
    with explained(language), _file_errors(), tempfile.TemporaryFile() as converted:
        with seekable(file) as source:
            _convert(
                source, converted, ReadOptions(base, convention, answers), as_notation, language
            )
        converted.seek(0)
        if output is None:
            shutil.copyfileobj(converted, sys.stdout.buffer)
        else:
            with output.open("wb" if force else "xb") as destination:
                shutil.copyfileobj(converted, destination)


def _convert(
    source: BinaryIO, out: IO[bytes], options: ReadOptions, as_notation: bool, language: Language
) -> None:
    for transcript in read_matches(source, options):
        for note in transcript.notes:
            click.echo(note.say(language), err=True)
        if as_notation:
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
