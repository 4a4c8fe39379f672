"""What the commands that open an installation share."""

from pathlib import Path

import click

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The data folder. Default: CAISHEN_DATA, then ./caishen-data.",
)


def sign_in_link(address: str, token: str) -> str:
    """For a browser on this machine, which cannot open the address that means every interface."""
    own = address.replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:")
    return f"{own}/sign-in#{token}"
