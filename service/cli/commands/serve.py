"""`caishen serve`"""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from events.text import Language, Text
from service.cli.options import explained, language_option
from service.cli.serving import CATCHING_UP, data_option, sign_in_link

if TYPE_CHECKING:
    from service.application.installation import Installation


@click.command("serve")
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens it to the room."
)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@data_option
@click.option("--new-director-token", is_flag=True, help="Make and show another director's token.")
@language_option
def command(
    host: str, port: int, data: Path | None, new_director_token: bool, language: Language
) -> None:
    """Serve the API, with an embedded worker unless CAISHEN_BROKER_URL is set."""
    from service.application import rebuilding
    from service.application.installation import Installation
    from service.runtime import server
    from service.runtime.listener import Listener
    from service.runtime.logs import start_logging
    from service.settings import Settings

    with explained(language):
        settings = Settings.from_environment(data)
        listener = Listener(host, port)
        host, port = listener.host, listener.port
        address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        ready = Text(
            f"Data: {settings.data.resolve()}\nAPI reference: {address}/docs/\n"
            f"Caishen is serving at {address} (Ctrl-C stops it)",
            f"数据文件夹：{settings.data.resolve()}\nAPI 文档：{address}/docs/\n"
            f"Caishen 已启动：{address} （按 Ctrl-C 停止）",
        )
        with closing(listener), closing(Installation.open(settings)) as installation:
            start_logging(settings.log_file or str(settings.data / "caishen.log"))
            rebuilding.catch_up(installation, lambda: click.echo(CATCHING_UP.say(language)))
            _offer_director_token(installation, new_director_token, address, language)
            server.serve(installation, listener, lambda: click.echo(ready.say(language)))


def _offer_director_token(
    installation: "Installation", asked: bool, address: str, language: Language
) -> None:
    from service.auth import tokens

    with installation.database.write() as session:
        if not asked and (installation.settings.director_token or tokens.has_director(session)):
            return
        token = tokens.issue(session, "director").token
        link = sign_in_link(address, token)
        shown = Text(
            f"Director's token, shown only this once: {token}\n"
            f"Open this link to sign in: {link}\n"
            "If you lose it, start with --new-director-token.",
            f"主管令牌（仅显示这一次）：{token}\n打开此链接即可登录：{link}\n"
            "如果遗失，请加上 --new-director-token 重新启动。",
        )
        click.echo(shown.say(language))  # before the commit, so that no kill leaves it unseen
