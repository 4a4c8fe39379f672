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

    Then verifies every hash chain, and exits with 2 if one is damaged.
    """
    from service.backups import restore
    from service.installation import Installation
    from service.settings import Settings

    with explained(language):
        settings = Settings.from_environment(data)
        restore(settings, backup)
        with closing(Installation.open(settings)) as installation:
            key = installation.key.public_key
            done = Text(f"Restored. Public key: {key}", f"已恢复。公钥：{key}")
            click.echo(done.say(language))
            check_chains(installation.database, language)
