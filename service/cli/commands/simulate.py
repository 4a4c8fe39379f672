"""`caishen simulate`: seeded legal matches as a log."""

from typing import BinaryIO

import click

from events.formats.log import write_log
from events.play import MAX_HANDS
from events.text import Language, Text
from replays.play.simulation import simulate_match
from replays.rules.options import Rules, resolve
from service.cli.options import language_option
from service.cli.progress import progress
from service.cli.rule_options import base_option, rules_option


@click.command()
@click.option("--matches", type=click.IntRange(1), default=1, show_default=True, metavar="N")
@click.option(
    "--hands", type=click.IntRange(1, MAX_HANDS), default=8, show_default=True, metavar="N"
)
@click.option("--seed", default="0", show_default=True, help="The same seed gives the same log.")
@rules_option
@base_option
@click.option(
    "-o", "--output", type=click.File("wb"), default="-", help="Default: standard output."
)
@language_option
def command(
    matches: int,
    hands: int,
    seed: str,
    rules: Rules | None,
    base: int | None,
    output: BinaryIO,
    language: Language,
) -> None:
    """Play legal matches between simple bots, and write their log."""
    with progress(Text("Playing", "正在模拟").say(language), matches) as advance:
        for number in range(matches):
            events = simulate_match(rules or resolve(None), f"{seed!a}/{number}", hands, base or 1)
            output.write(write_log(events))
            advance(number + 1)
