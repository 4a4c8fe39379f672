"""The option that answers the questions which a file's reading asks."""

import click


def _parsed(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in answer for answer in given):
        raise click.BadParameter("write it as ID=VALUE, such as row:7=skip")
    return {id: value for id, _, value in (answer.rpartition("=") for answer in given)}


answer_option = click.option(
    "--answer",
    "answers",
    multiple=True,
    metavar="ID=VALUE",
    callback=_parsed,
    help="Settles a question about a score sheet, as its message shows. May be repeated.",
)
