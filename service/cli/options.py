"""What several commands share: options, input and refusals."""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO, cast

import click

from events.text import ExplainedError, Language


def _locale_language() -> Language:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, and names its locale as "Chinese (Simplified)_China.936".
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "zh"], case_sensitive=False),
    envvar="CAISHEN_LANG",
    is_eager=True,  # so that other options can refuse in it
    default=_locale_language,
    help="Language of the output. Default: CAISHEN_LANG, then the locale.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def seekable(stream: BinaryIO) -> BinaryIO:
    """Readers seek, so a pipe is first copied to a temporary file."""
    if stream.seekable():
        return stream
    import shutil
    import tempfile

    copy = tempfile.TemporaryFile()  # noqa: SIM115
    shutil.copyfileobj(stream, copy)
    return cast("BinaryIO", copy)  # a wrapper on Windows


class _Refusal(click.ClickException):
    exit_code = 2


@contextmanager
def explained(language: Language) -> Iterator[None]:
    """Ends the command on a refusal, with its plain message and exit code 2."""
    try:
        yield
    except ExplainedError as error:
        raise _Refusal(error.text.say(language)) from error


@contextmanager
def explained_option(context: click.Context) -> Iterator[None]:
    """The same for an option's callback, so that the message names the option."""
    try:
        yield
    except ExplainedError as error:
        raise click.BadParameter(error.text.say(context.params.get("language", "en"))) from error
