"""`caishen restore`"""

from contextlib import closing
from pathlib import Path

import click

from events.text import Language, Text
from service.cli.chains import check_chains
from service.cli.options import explained, language_option
from service.cli.serving import data_option


@click.command("restore")
@click.argument("backup", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
@language_option
def command(backup: Path, data: Path | None, language: Language) -> None:
    """Fill a new installation, on SQLite or PostgreSQL, from a backup.

    Every token is suspended until the director reviews it.
    Then verifies every hash chain, and exits with 2 if one is damaged.
    """
    from service.application.backups.files import restore
    from service.application.installation import Installation
    from service.settings import Settings

    with explained(language):
        settings = Settings.from_environment(data)
        restore(settings, backup)
        with closing(Installation.open(settings)) as installation:
            key = installation.key.public_key
            done = Text(
                f"Restored. Public key: {key}\n"
                "Links revoked since the backup are in it too, so all links are suspended. Start "
                "`caishen serve`, sign in with the director's link that it shows (or with "
                "CAISHEN_DIRECTOR_TOKEN), and review them.",
                f"已恢复。公钥：{key}\n"
                "备份之后撤销的登录链接也在备份里，因此所有链接都已暂停。请启动 `caishen serve`，"
                "用它显示的主管链接（或 CAISHEN_DIRECTOR_TOKEN）登录并复核。",
            )
            click.echo(done.say(language))
            check_chains(installation.database, language)
