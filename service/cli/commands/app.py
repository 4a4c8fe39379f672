"""`caishen app`"""

from pathlib import Path

import click

from events.text import Language, Text
from service.cli.options import explained, language_option


@click.command("app")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="The first port to try. Default: the last start's, then 8000.",
)
@click.option(
    "--data",
    type=click.Path(path_type=Path),
    envvar="CAISHEN_DATA",
    help="The data folder. Default: CAISHEN_DATA, then one among the user's own.",
)
@language_option
def command(port: int | None, data: Path | None, language: Language) -> None:
    """Do what a double click on the app does: serve, and open the browser as the director."""
    from platformdirs import user_data_path

    from service.desktop.launcher import launch

    def show(link: str) -> None:
        text = Text(
            f"If no browser opens, use this link, which works once: {link}",
            f"如果浏览器没有打开，请使用此链接（仅可用一次）：{link}",
        )
        click.echo(text.say(language))

    folder = data or user_data_path("Caishen", appauthor=False)
    with explained(language):
        launch(folder.expanduser().absolute(), port, show)
