"""Checks every hash chain in a database, and tells the operator."""

import sys
from typing import TYPE_CHECKING

import click

from events.text import Language, Text

if TYPE_CHECKING:
    from service.db.database import Database

STREAMS_AT_ONCE = 100


def check_chains(database: "Database", language: Language) -> None:
    """Exits with 2 if one is damaged."""
    from service.application import integrity

    damaged: dict[str, Text] = {}
    with database.read() as session:
        streams = integrity.every_stream(session)
        starts = range(0, len(streams), STREAMS_AT_ONCE)
        with click.progressbar(starts, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            for start in bar:
                checked = integrity.check(session, streams[start : start + STREAMS_AT_ONCE])
                damaged |= {each.stream: each.damage for each in checked if each.damage}
    for stream, text in damaged.items():
        click.echo(f"{stream}: {text.say(language)}")
    tally = Text(
        f"Records checked: {len(streams)}. Damaged: {len(damaged)}.",
        f"已核验 {len(streams)} 份记录，其中 {len(damaged)} 份受损。",
    )
    click.echo(tally.say(language))
    if damaged:
        raise SystemExit(2)
