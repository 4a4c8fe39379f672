"""`caishen demo`"""

import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

import click

from events.text import Language, Text
from service.cli.options import explained, language_option
from service.cli.serving import sign_in_link

HOST = "127.0.0.1"


@click.command("demo")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@language_option
def command(port: int, language: Language) -> None:
    """Serve a simulated club's season on throwaway data, and show the link that signs you in."""
    from service.application.demo_club import play_club
    from service.application.installation import Installation
    from service.auth import tokens
    from service.runtime import server
    from service.runtime.listener import Listener
    from service.runtime.logs import start_logging
    from service.settings import Settings

    # On Windows a file that is still open, such as the log, cannot be removed.
    folder = tempfile.TemporaryDirectory(prefix="caishen-demo-", ignore_cleanup_errors=True)
    with explained(language), folder as data:
        listener = Listener(HOST, port)
        host, port = listener.host, listener.port
        # Of the environment only the token is taken: a real database must never get sample games.
        configured = Settings.from_environment().director_token
        settings = Settings(Path(data), director_token=configured, automatic_backups=False)
        with closing(listener), closing(Installation.open(settings)) as installation:
            start_logging(str(settings.data / "caishen.log"))
            reviewed = play_club(installation, language, date.today())
            with installation.database.write() as session:
                token = tokens.issue(session, "director").token
            address = f"http://{host}:{port}"
            link = sign_in_link(address, token)
            review = f"{address}/matches/{reviewed}?review=1"
            ready = Text(
                f"Open this link to sign in as the director: {link}\n"
                f"Then see what each decision of a match cost: {review}\n"
                "The club and its season are simulated, and nothing is kept when you stop.\n"
                f"Caishen is serving at {address} (Ctrl-C stops it)",
                f"打开此链接，即可以赛事主管身份登录：{link}\n"
                f"登录后可以看一场对局的复盘：{review}\n"
                "会员、活动夜、赛事和赛季均为模拟，停止后不保留任何数据。\n"
                f"Caishen 已启动：{address} （按 Ctrl-C 停止）",
            )
            server.serve(installation, listener, lambda: click.echo(ready.say(language)))
