"""Options that several commands share."""

import os

import click

from events.text import ExplainedError, Language


def _locale_language() -> Language:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh" if next(filter(None, names), "").lower().startswith("zh") else "en"


language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["en", "zh"], case_sensitive=False),
    envvar="CAISHEN_LANG",
    is_eager=True,  # so that other options can refuse in it
    default=_locale_language,
    help="Language of the output. Default: CAISHEN_LANG, then the locale.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class Refusal(click.ClickException):
    """Ends a command with a plain message and exit code 2."""

    exit_code = 2

    def __init__(self, error: ExplainedError, language: Language) -> None:
        super().__init__(error.text.say(language))
