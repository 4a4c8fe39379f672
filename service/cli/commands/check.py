"""`caishen check`"""

import gc
from contextlib import closing
from pathlib import Path

import click

from events.text import Language, Text
from service.cli.chains import check_chains
from service.cli.options import explained, language_option
from service.cli.serving import data_option

INTERRUPTED = Text(
    "The rebuild was stopped, and nothing is lost. Run it again, or the next start finishes it.",
    "重建已中止，数据没有丢失。可以重新运行，否则下次启动时会自动完成。",
)


@click.command("check")
@data_option
@click.option("--rebuild", is_flag=True, help="If all is sound, rebuild every derived table.")
@language_option
def command(data: Path | None, rebuild: bool, language: Language) -> None:
    """Verify every hash chain in the database. Exits with 2 if one is damaged."""
    gc.set_threshold(100_000)  # imports and the fold make many small objects, and hardly a cycle
    from service.application import rebuilding
    from service.application.installation import Installation, existing_database_url
    from service.settings import Settings

    gc.freeze()  # or each full collection would walk the libraries
    with explained(language):
        settings = Settings.from_environment(data)
        existing_database_url(settings)
        with closing(Installation.open(settings)) as installation:
            check_chains(installation.database, language)
            if rebuild:
                try:
                    rebuilding.rebuild(installation)
                except KeyboardInterrupt:
                    click.echo(INTERRUPTED.say(language), err=True)
                    raise SystemExit(1) from None
                done = Text("Every derived table was rebuilt.", "所有派生数据表已重建。")
                click.echo(done.say(language))
