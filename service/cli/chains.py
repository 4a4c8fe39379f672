"""Checks every hash chain in a database, and tells the operator."""

import sys
from typing import TYPE_CHECKING

import click

from events.text import Language, Text

if TYPE_CHECKING:
    from service.db.database import Database


def check_chains(database: "Database", language: Language) -> None:
    """Exits with 2 if one is damaged."""
    from service.application import integrity

    streams = integrity.every_stream(database)
    with click.progressbar(streams, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        damaged = {each: text for each in bar if (text := integrity.damage(database, each))}
    for stream, text in damaged.items():
        click.echo(f"{stream}: {text.say(language)}")
    tally = Text(
        f"Records checked: {len(streams)}. Damaged: {len(damaged)}.",
        f"已核验 {len(streams)} 份记录，其中 {len(damaged)} 份受损。",
    )
    click.echo(tally.say(language))
    if damaged:
        raise SystemExit(2)
