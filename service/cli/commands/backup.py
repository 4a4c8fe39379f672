"""`caishen backup`"""

from datetime import datetime
from pathlib import Path

import click

from events.text import Language, Text
from service.cli.options import explained, language_option
from service.cli.serving import data_option


@click.command("backup")
@click.argument("destination", type=click.Path(path_type=Path), default=Path())
@data_option
@language_option
def command(destination: Path, data: Path | None, language: Language) -> None:
    """Copy everything, the signing key included, to one new file. Safe while serving.

    If DESTINATION is a folder, or is left out, the file is named by the date and time.
    """
    from service.application.backups.files import back_up
    from service.settings import Settings

    if destination.is_dir():
        destination /= f"caishen-{datetime.now():%Y-%m-%d-%H%M%S}.backup"
    with explained(language):
        back_up(Settings.from_environment(data), destination)
    done = Text(
        f"Backed up to {destination}\n"
        "It holds the signing key and concealed tiles. Keep it private.",
        f"已备份到 {destination}\n备份中含有签名私钥和未公开的手牌，请妥善保管。",
    )
    click.echo(done.say(language))
