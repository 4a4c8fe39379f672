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


def sign_in_link(address: str, token: str) -> str:
    """For a browser on this machine, which cannot open the address that means every interface."""
    own = address.replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:")
    return f"{own}/sign-in#{token}"
