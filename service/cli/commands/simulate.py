"""`caishen simulate`: seeded legal matches as a log."""

from typing import BinaryIO
from unicodedata import normalize

import click

from events.formats.log import write_log
from events.play import MAX_HANDS
from events.text import Language, Text
from replays.play.simulation import simulate_match
from replays.play.strategies import BOTS, Bot, seated
from replays.rules.options import Rules, resolve
from service.cli.options import language_option
from service.cli.progress import progress
from service.cli.rule_options import base_option, rules_option


def _bots(context: click.Context, _: click.Parameter, given: str) -> list[Bot]:
    names = [name.strip() for name in normalize("NFKC", given).lower().split(",")]
    bots = [bot for name in names for bot in BOTS if bot == name]
    if len(names) == len(bots) and len(bots) in (1, 4):
        return bots * (4 // len(bots))
    known = ", ".join(BOTS)
    refusal = Text(
        f"Name four bots with commas between them, or one for every seat. The bots are {known}.",
        f"请写四个机器人，用逗号隔开；只写一个则四家都用它。可选：{known}。",
    )
    raise click.BadParameter(refusal.say(context.params.get("language", "en")))


@click.command()
@click.option("--matches", type=click.IntRange(1), default=1, show_default=True, metavar="N")
@click.option(
    "--hands", type=click.IntRange(1, MAX_HANDS), default=8, show_default=True, metavar="N"
)
@click.option("--seed", default="0", show_default=True, help="The same seed gives the same log.")
@click.option(
    "--bots",
    default="simple",
    callback=_bots,
    metavar="A,B,C,D",
    help="A bot for each seat: simple (the default), efficient or expert.",
)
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
    bots: list[Bot],
    rules: Rules | None,
    base: int | None,
    output: BinaryIO,
    language: Language,
) -> None:
    """Play legal matches between bots, and write their log."""
    with progress(Text("Playing", "正在模拟").say(language), matches) as advance:
        for number in range(matches):
            events = simulate_match(
                rules or resolve(None), f"{seed!a}/{number}", hands, base or 1, policy=seated(bots)
            )
            output.write(write_log(events))
            advance(number + 1)
