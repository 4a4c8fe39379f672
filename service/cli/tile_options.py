"""The option that declares what `t`, `b`, `5z` and `7z` mean."""

import click

from events.typed_tiles import Convention, parse_convention
from service.cli.options import explained_option


def _declared(context: click.Context, _: click.Parameter, text: str) -> Convention:
    with explained_option(context):
        return parse_convention(text)


tiles_option = click.option(
    "--tiles",
    "convention",
    default="",
    metavar="HABITS",
    callback=_declared,
    help="What t and 5z mean: t=s (条) or t=p (筒), 5z=P (白) or 5z=C (中), as in t=s,5z=P.",
)
