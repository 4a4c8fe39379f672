"""`caishen check`"""

import sys
from contextlib import closing
from pathlib import Path

import click

from events.text import ExplainedError, Language, Text
from service.cli.options import language_option
from service.cli.serving import data_option, explained


@click.command("check")
@data_option
@click.option("--rebuild", is_flag=True, help="If all is sound, rebuild the list of matches.")
@language_option
def command(data: Path | None, rebuild: bool, language: Language) -> None:
    """Verify every hash chain in the database. Exits with 2 if one is damaged."""
    from events.store import open_database
    from service import upkeep
    from service.installation import database_url
    from service.settings import Settings

    with explained(language):
        settings = Settings.from_environment(data)
        file = settings.database_file
        if settings.database_url is None and not file.exists():
            raise ExplainedError(Text(f"There is no database at {file}.", f"找不到数据库 {file}。"))
        with closing(open_database(database_url(settings))) as database:
            streams = upkeep.every_stream(database)
            with click.progressbar(streams, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
                damaged = {each: text for each in bar if (text := upkeep.damage(database, each))}
            for stream, text in damaged.items():
                click.echo(f"{stream}: {text.say(language)}")
            tally = Text(
                f"Records checked: {len(streams)}. Damaged: {len(damaged)}.",
                f"已核验 {len(streams)} 份记录，其中 {len(damaged)} 份受损。",
            )
            click.echo(tally.say(language))
            if damaged:
                raise SystemExit(2)
            if rebuild:
                count = upkeep.rebuild_catalog(database)
                done = Text(f"Matches listed afresh: {count}.", f"已重建 {count} 场对局的列表。")
                click.echo(done.say(language))
