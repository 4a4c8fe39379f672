"""What the commands that open an installation share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from events.text import ExplainedError, Language
from service.cli.options import Refusal

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The data folder. Default: CAISHEN_DATA, then ./caishen-data.",
)


@contextmanager
def explained(language: Language) -> Iterator[None]:
    try:
        yield
    except ExplainedError as error:
        raise Refusal(error, language) from error
