"""`caishen score`: the multiplier of one hand."""

import click
import msgspec

from events.text import Language, Text
from events.typed_tiles import Convention, parse_tiles
from replays.messages.diagnoses import diagnosis_lines
from replays.messages.patterns import PATTERNS
from replays.messages.terms import grouped
from replays.rules.options import Rules, resolve
from replays.views.calculator import MAX_LINKS, Calculation, calculate
from service.cli.options import explained, json_option, language_option
from service.cli.rule_options import rules_option
from service.cli.tile_options import tiles_option

_LINKS = click.IntRange(0, MAX_LINKS)


@click.command()
@click.argument("tiles", nargs=-1, required=True)
@click.option("--draw", required=True, metavar="TILE", help="The winning tile.")
@click.option("--kongs", type=_LINKS, default=0, metavar="N", help="Kongs in the chain.")
@click.option("--floats", type=_LINKS, default=0, metavar="N", help="Floats in the chain.")
@rules_option
@tiles_option
@language_option
@json_option
def command(
    tiles: tuple[str, ...],
    draw: str,
    kongs: int,
    floats: int,
    rules: Rules | None,
    convention: Convention,
    language: Language,
    as_json: bool,
) -> None:
    """Score the concealed TILES plus the winning tile.

    Fewer than 13 tiles means melds. P is the wildcard, and any kong means a win on its
    replacement. For example: caishen score 123m456p789sEEEP --draw 5m
    """
    with explained(language):
        hand, drawn = parse_tiles(" ".join(tiles), convention), parse_tiles(draw, convention)
        result = calculate(rules or resolve(None), hand, drawn, kongs, floats, language)
    click.echo(msgspec.json.encode(result).decode() if as_json else _spoken(result, language))


def _spoken(result: Calculation, language: Language) -> str:
    lines = _score_lines(result, language) if result.multiplier else [result.name]
    lines += diagnosis_lines(result.why, language) if result.why else []
    if reason := result.impossible_because:
        lines.append(Text(f"Impossible. {reason}", f"不可能出现：{reason}").say(language))
    return "\n  ".join(lines)


def _score_lines(result: Calculation, language: Language) -> list[str]:
    heading = Text(
        f"{result.name} ({result.name_zh}), ×{result.multiplier}",
        f"{result.name_zh}，{result.multiplier} 倍",
    )
    factors = " · ".join(f"{PATTERNS[p.name].say(language)} ×{p.factor}" for p in result.patterns)
    lines = [heading.say(language), grouped(result.groups, language), factors]
    if product := result.capped_from:
        capped = Text(
            f"Capped: the factors come to ×{product}.", f"已封顶：各项相乘为 {product} 倍。"
        )
        lines.append(capped.say(language))
    return lines
