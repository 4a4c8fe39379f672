"""The options that choose the rules and the base."""

from pathlib import Path
from unicodedata import normalize

import click

from events.play import MAX_BASE
from events.text import Text
from replays.rules.options import PRESETS, BadRulesError, Rules, resolve
from service.cli.options import explained_option

MAX_RULES_CHARACTERS = 64_000
_CHINESE_PUNCTUATION = str.maketrans("“”‘’【】、", "\"\"''[],")


def _house_rules(path: Path) -> Rules:
    import tomllib

    from events.formats.encoding import open_text

    try:
        with path.open("rb") as file:
            text = open_text(file).read(MAX_RULES_CHARACTERS + 1)
        if len(text) > MAX_RULES_CHARACTERS:
            raise ValueError(f"over {MAX_RULES_CHARACTERS} characters")
        options = tomllib.loads(normalize("NFKC", text).translate(_CHINESE_PUNCTUATION))
    except (OSError, ValueError, RecursionError) as error:
        raise BadRulesError(
            Text(f"{path} cannot be read as TOML: {error}", f"无法按 TOML 读取 {path}：{error}")
        ) from None
    if not options:
        raise BadRulesError(Text(f"{path} sets no rule.", f"{path} 里没有任何规则。"))
    return resolve(options)


def _chosen(context: click.Context, _: click.Parameter, name: str | None) -> Rules | None:
    if name is None:
        return None
    is_file = name.lower() not in PRESETS and (
        name.lower().endswith(".toml") or Path(name).exists()
    )
    with explained_option(context):
        return _house_rules(Path(name)) if is_file else resolve(name)


rules_option = click.option(
    "--rules",
    metavar="RULES",
    callback=_chosen,
    help=f"A preset ({', '.join(PRESETS)}) or a TOML file of house rules.",
)
base_option = click.option(
    "--base", type=click.IntRange(1, MAX_BASE), metavar="N", help="Points for a multiplier of 1."
)
