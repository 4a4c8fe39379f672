"""What the commands that open an installation share."""

from pathlib import Path

import click

from events.text import Text

CATCHING_UP = Text(
    "Working out the stored records' figures again, after an upgrade or an unfinished rebuild…",
    "因升级或上次重建未完成，正在重新计算已有记录的各项数据…",
)

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    help="The data folder. Default: CAISHEN_DATA, then ./caishen-data.",
)


def sign_in_link(address: str, token: str) -> str:
    """For a browser on this machine, which cannot open the address that means every interface."""
    own = address.replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:")
    return f"{own}/sign-in#{token}"
