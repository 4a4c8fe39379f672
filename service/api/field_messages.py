"""What is wrong with a field of a request, for a user and for a programmer, in both languages."""

import re
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from events.formats.field_errors import Fault, described, explain, locate, shown
from events.text import ExplainedError, Text
from replays.rules.options import BadRulesError, Rules
from service.api.field_names import Path, name_of
from service.web.rule_words import OPTIONS

_REQUIRED = Text("must be filled in", "必须填写")
_UNKNOWN = Text("is not a field of this request", "不是这个请求的字段")
_MALFORMED = Text("is not in the right form", "格式有误")

# For each of marshmallow's messages: its Chinese, and what it says of the field.
_MARSHMALLOW: dict[str, tuple[str, Text]] = {
    r"Missing data for required field": ("必须填写", _REQUIRED),
    r"Field may not be null": ("不能为 null", _REQUIRED),
    r"Unknown field": ("没有这个字段", _UNKNOWN),
}
_MARSHMALLOW |= {
    pattern: (chinese, Text(english, chinese))
    for pattern, english, chinese in [
        (r"Invalid input type", "must be an object in { }", "应为用 { } 括起的对象"),
        (r"Not a valid integer", "must be a whole number", "应为整数"),
        (r"Not a valid number|Special numeric values .*", "must be a number", "应为数字"),
        (r"Not a valid boolean", "must be true or false", "应为 true 或 false"),
        (r"Not a valid string", "must be text", "应为文字"),
        (r"Not a valid list", "must be a list in [ ]", "应为用 [ ] 括起的列表"),
        (r"Not a valid (?:aware )?date(?:time)?", "is not a valid date", "不是有效的日期或时间"),
        (
            r"Must be greater than or equal to (.+) and less than or equal to (.+)",
            r"must be from \1 to \2",
            r"应在 \1 到 \2 之间",
        ),
        (r"Must be greater than or equal to (\S+)", r"must be \1 or more", r"不能小于 \1"),
        (r"Must be one of: (.*)", r"must be one of \1", r"只能是 \1 之一"),
        (
            r"Longer than maximum length (\d+)",
            r"can have at most \1 characters",
            r"不能超过 \1 个字",
        ),
        (r"String does not match expected pattern", _MALFORMED.en, _MALFORMED.zh),
    ]
}


class FieldMessage(NamedTuple):
    """`complaint` follows the name of whatever is at `within`, a path inside the field."""

    technical: Text
    complaint: Text
    within: Path = ()


def of_marshmallow(message: object) -> FieldMessage:
    if isinstance(message, FieldMessage):
        return message
    english = str(message)
    for pattern, (chinese, complaint) in _MARSHMALLOW.items():
        if found := re.fullmatch(pattern, english.removesuffix(".")):
            said = Text(found.expand(complaint.en), found.expand(complaint.zh))
            return FieldMessage(Text(english, found.expand(chinese)), said)
    return FieldMessage(Text(english, f"填写有误（{english}）"), _MALFORMED)


def of_typed_value(error: msgspec.ValidationError, value: Any, annotation: Any) -> FieldMessage:
    try:
        fault, cause = locate(error, value, annotation), explain(error, value, annotation)
    except (LookupError, TypeError):  # `locate` knows the shapes that events have
        return of_marshmallow(error)
    item = fault.path[0] if fault.path else None
    chinese = f"第 {item + 1} 项：{cause.zh}" if isinstance(item, int) else cause.zh
    # A form that sends a list of one shows no list, so that item's number would say nothing.
    within = fault.path[1:] if item == 0 and len(value) == 1 else fault.path
    technical = Text(str(error), chinese)
    if fault.missing is not None:
        return FieldMessage(technical, _REQUIRED, (*within, fault.missing))
    if fault.unknown is not None:
        return FieldMessage(technical, _UNKNOWN, (*within, fault.unknown))
    if fault.has_unknown_type:
        return FieldMessage(technical, Text(f"is wrong: {cause.en}", f"有误：{cause.zh}"), within)
    return FieldMessage(technical, _complaint(fault), within)


def sentence(route: str, path: Path, message: FieldMessage) -> Text:
    whole, complaint = (*path, *message.within), message.complaint
    if complaint == _UNKNOWN:
        name = Text(shown(whole[-1]), shown(whole[-1]))
    else:
        name = name_of(route, whole)
    return _sentence(name, complaint)


def wrong_rule_option(error: ExplainedError) -> Text | None:
    """The option as the setup form names it, if its value is what `error` was raised for."""
    refusal = error if isinstance(error, BadRulesError) else error.__context__
    cause = refusal.__cause__ if isinstance(refusal, BadRulesError) else None
    found = re.search(r"at `\$\.(\w+)", str(cause))
    if found is None or found[1] not in OPTIONS:
        return None
    [field] = (each for each in msgspec.structs.fields(Rules) if each.name == found[1])
    kind = inspect.type_info(field.type)
    wanted = _wanted(kind)
    if isinstance(kind, inspect.CollectionType):
        each = _wanted(kind.item_type)
        wanted = Text(f"{wanted.en}, each {each.en}", f"{wanted.zh}，每项为{each.zh}")
    return _sentence(OPTIONS[field.name].name, Text(f"must be {wanted.en}", f"应为{wanted.zh}"))


def _sentence(name: Text, complaint: Text) -> Text:
    return Text(f"{name.en} {complaint.en}.", f"{name.zh}{complaint.zh}。")


def _complaint(fault: Fault) -> Text:
    value, kind = fault.value, fault.kind
    if value is None:
        return _REQUIRED
    if isinstance(value, str) and isinstance(kind, inspect.StrType):
        if (most := kind.max_length) is not None and len(value) > most:
            return Text(
                f"can have at most {most:,} characters, and has {len(value):,}",
                f"不能超过 {most:,} 个字，现在有 {len(value):,} 个",
            )
        if not value.strip():
            return Text("must not be blank", "不能为空")
    wanted = _wanted(kind)
    if isinstance(value, list | dict):
        return Text(f"must be {wanted.en}", f"应为{wanted.zh}")
    given = shown(value)
    return Text(f"must be {wanted.en}, not {given}", f"应为{wanted.zh}，而不是 {given}")


def _wanted(kind: inspect.Type) -> Text:
    """Leaves out null, which nobody types."""
    if isinstance(kind, inspect.UnionType):
        kind = inspect.UnionType(tuple(t for t in kind.types if t != inspect.NoneType()))
    return described(kind)
