"""`caishen convert`: any supported file, as the log or the notation."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import IO, BinaryIO

import click

from events.formats.log import write_log
from events.formats.notation.writer import write_notation
from events.formats.reading import ReadOptions, read_matches
from events.text import ExplainedError, Language, Text
from events.typed_tiles import Convention
from service.cli.options import Refusal, language_option
from service.cli.rule_options import base_option
from service.cli.tile_options import tiles_option


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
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
def command(
    file: Path,
    target: str | None,
    output: Path | None,
    force: bool,
    base: int | None,
    language: Language,
    convention: Convention,
) -> None:
    """Convert a log, notation, score sheet or export into the log or the notation.

    The notation's words follow --lang. Nothing is written unless the whole file can be read.
    """
    as_notation = target == "notation" if target else str(output).lower().endswith(".txt")
    try:
        with file.open("rb") as source, tempfile.TemporaryFile() as converted:
            _convert(source, converted, ReadOptions(base, convention), as_notation, language)
            converted.seek(0)
            if output is None:
                shutil.copyfileobj(converted, sys.stdout.buffer)
            else:
                with output.open("wb" if force else "xb") as destination:
                    shutil.copyfileobj(converted, destination)
    except ExplainedError as error:
        raise Refusal(error, language) from None
    except BrokenPipeError:
        raise  # click ends quietly when the reader of a pipe has seen enough
    except OSError as error:
        raise Refusal(_explained(error), language) from None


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


def _explained(error: OSError) -> ExplainedError:
    if isinstance(error, FileExistsError):
        return ExplainedError(
            Text(
                f"{error.filename} exists; add --force to replace it",
                f"{error.filename} 已存在；要覆盖请加 --force",
            )
        )
    return ExplainedError(Text(f"cannot convert: {error}", f"无法转换：{error}"))
