"""Says what is wrong with a rule option in the words of the setup form."""

import re

import msgspec
from msgspec import inspect

from events.formats.field_errors import described
from events.text import ExplainedError, Text
from replays.messages.options import OPTIONS
from replays.rules.options import BadRulesError, Rules


def wrong_rule_option(error: ExplainedError) -> Text | None:
    """The option as the setup form names it, if its value is what `error` was raised for."""
    refusal = error if isinstance(error, BadRulesError) else error.__context__
    cause = refusal.__cause__ if isinstance(refusal, BadRulesError) else None
    found = re.search(r"at `\$\.(\w+)", str(cause))
    if found is None or found[1] not in OPTIONS:
        return None
    [field] = (each for each in msgspec.structs.fields(Rules) if each.name == found[1])
    kind, name = inspect.type_info(field.type), OPTIONS[field.name].name
    wanted = described_for_forms(kind)
    if isinstance(kind, inspect.CollectionType):
        each = described_for_forms(kind.item_type)
        wanted = Text(f"{wanted.en}, each {each.en}", f"{wanted.zh}，每项为{each.zh}")
    return Text(f"{name.en} must be {wanted.en}.", f"{name.zh}应为{wanted.zh}。")


def described_for_forms(kind: inspect.Type) -> Text:
    """Leaves out null, which nobody types."""
    if isinstance(kind, inspect.UnionType):
        kind = inspect.UnionType(tuple(t for t in kind.types if t != inspect.NoneType()))
    return described(kind)
