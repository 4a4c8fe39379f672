"""`caishen check`"""

from contextlib import closing
from pathlib import Path

import click

from events.text import Language, Text
from service.cli.chains import check_chains
from service.cli.options import explained, language_option
from service.cli.serving import data_option


@click.command("check")
@data_option
@click.option("--rebuild", is_flag=True, help="If all is sound, rebuild every derived table.")
@language_option
def command(data: Path | None, rebuild: bool, language: Language) -> None:
    """Verify every hash chain in the database. Exits with 2 if one is damaged."""
    from service.application import integrity, rescoring
    from service.application.installation import existing_database_url
    from service.application.tournaments.rebuilding import rebuild_tournaments
    from service.db.database import open_database
    from service.settings import Settings

    with explained(language):
        url = existing_database_url(Settings.from_environment(data))
        with closing(open_database(url)) as database:
            check_chains(database, language)
            if rebuild:
                rescoring.bring_up_to_date(database)
                count = integrity.rebuild_catalog(database)
                rebuild_tournaments(database)
                done = Text(f"Matches listed afresh: {count}.", f"已重建 {count} 场对局的列表。")
                click.echo(done.say(language))
