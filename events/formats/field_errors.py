"""Turns msgspec's validation errors into messages that name the field, its value and the fix."""

import difflib
import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec import ValidationError, inspect

from events.play import Hex32
from events.text import Text
from events.tournament import Exact


class Fault(NamedTuple):
    """`value` is what stands at `path` where a `kind` belongs.

    If that is an object, `missing` or `unknown` may name the field that it lacks or must not have.
    """

    path: tuple[str | int, ...]
    kind: inspect.Type
    value: Any
    missing: str | None = None
    unknown: str | None = None
    has_unknown_type: bool = False


def locate(error: ValidationError, data: Any, expected: Any) -> Fault:
    """Where `data` fails to be an `expected`."""
    problem, _, at = str(error).rpartition(" - at `$")
    if not problem:
        problem, at = at, ""
    kind, value, path = inspect.type_info(expected), data, list[str | int]()
    for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", at):
        kind = _narrowed(kind, value)
        if name == "type" and not _field_types(kind).get(name):
            return Fault(tuple(path), kind, value["type"], has_unknown_type=True)
        path.append(name or int(index))
        kind = _field_types(kind)[name] if name else _item_type(kind, int(index))
        value = value[path[-1]]
    fault = Fault(tuple(path), _narrowed(kind, value), value)
    if named := re.match(r"Object (missing|contains) \w+ field `(.*)`", problem, re.DOTALL):
        name = named[2][:40]
        return (
            fault._replace(missing=name) if named[1] == "missing" else fault._replace(unknown=name)
        )
    return fault


def explain(error: ValidationError, data: Any, expected: Any) -> Text:
    """Why `data` is not an `expected`, with its fields named as they are written."""
    fault = locate(error, data, expected)
    if fault.has_unknown_type:
        return _unknown_type(fault.value, fault.kind)
    if fault.missing is not None:
        return _missing(fault.missing, _field_types(fault.kind))
    if fault.unknown is not None:
        return _unknown_field(fault.unknown, _field_types(fault.kind))
    given, wanted = shown(fault.value), described(fault.kind)
    field = next((name for name in reversed(fault.path) if isinstance(name, str)), None)
    if field is None:
        return Text(f"expected {wanted.en}, not {given}", f"这里应为{wanted.zh}，而不是 {given}")
    return Text(
        f'"{field}" has {given} where it needs {wanted.en}',
        f"字段“{field}”写的是 {given}，应为{wanted.zh}",
    )


def suggestion(word: str, choices: Iterable[str], others: Iterable[str] = ()) -> Text:
    """The nearest of `choices` and `others` as a question, or else all the choices."""
    known = list(dict.fromkeys(choices))
    if near := difflib.get_close_matches(word[:100], [*known, *others], 1, 0.5):
        return Text(f'did you mean "{near[0]}"?', f"是不是想写“{near[0]}”？")
    return Text(f"use one of: {', '.join(known)}", f"可以写：{'、'.join(known)}")


def _members(kind: inspect.Type) -> tuple[inspect.Type, ...]:
    return kind.types if isinstance(kind, inspect.UnionType) else (kind,)


def _narrowed(kind: inspect.Type, value: Any) -> inspect.Type:
    """The member of a union that `value` was meant to be."""
    members = [one for one in _members(kind) if not isinstance(one, inspect.NoneType)]
    tag = value.get("type") if isinstance(value, dict) else None
    tagged = [one for one in members if isinstance(one, inspect.StructType) and one.tag == tag]
    return tagged[0] if tagged else members[0] if len(members) == 1 else kind


def _field_types(kind: inspect.Type) -> dict[str, inspect.Type]:
    fields = kind.fields if isinstance(kind, inspect.StructType) else ()
    return {field.encode_name: field.type for field in fields}


def _item_type(kind: inspect.Type, index: int) -> inspect.Type:
    if isinstance(kind, inspect.TupleType):
        return kind.item_types[index]
    return kind.item_type if isinstance(kind, inspect.CollectionType) else kind


def shown(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 60 else text[:60] + "…"


def _unknown_type(tag: Any, kind: inspect.Type) -> Text:
    tags = (str(one.tag) for one in _members(kind) if isinstance(one, inspect.StructType))
    fix = suggestion(tag if isinstance(tag, str) else "", tags)
    return Text(
        f"there is no event type {shown(tag)}; {fix.en}", f"没有 {shown(tag)} 这种事件；{fix.zh}"
    )


def _missing(name: str, fields: dict[str, inspect.Type]) -> Text:
    if name not in fields:
        return Text(f'the field "{name}" is missing', f"缺少字段“{name}”")
    wanted = described(_narrowed(fields[name], None))
    return Text(f'"{name}" is missing; give {wanted.en}', f"缺少字段“{name}”，应为{wanted.zh}")


def _unknown_field(name: str, fields: dict[str, inspect.Type]) -> Text:
    fix = suggestion(name, fields)
    return Text(
        f'this event has no field "{name}"; {fix.en}', f"这种事件没有字段“{name}”；{fix.zh}"
    )


def described(kind: inspect.Type) -> Text:
    """What a value of this kind is, as a phrase."""
    match kind:
        case inspect.IntType(ge=int(low), le=int(high), multiple_of=int(step)):
            return Text(
                f"a multiple of {step} from {low:,} to {high:,}",
                f" {low:,} 到 {high:,} 之间 {step} 的倍数",
            )
        case inspect.IntType(ge=int(low), le=int(high)):
            return Text(f"a whole number from {low:,} to {high:,}", f" {low:,} 到 {high:,} 的整数")
        case inspect.IntType(ge=int(low)):
            return Text(f"a whole number of {low:,} or more", f"不小于 {low:,} 的整数")
        case inspect.IntType():
            return Text("a whole number", "整数")
        case inspect.FloatType(ge=least, le=high) if least is not None and high:
            return Text(f"a number from {least:,} to {high:,}", f" {least:,} 到 {high:,} 的数")
        case inspect.FloatType():
            return Text("a number", "数字")
        case inspect.DateTimeType():
            return Text("a time, such as 2026-05-01T09:30:00Z", "时间，例如 2026-05-01T09:30:00Z")
        case inspect.BytesType(max_length=int(most)):
            return Text(f"at most {most:,} bytes in base64", f"不超过 {most:,} 字节的 base64 内容")
        case inspect.BoolType():
            return Text("true or false", " true 或 false")
        case inspect.StrType() if kind == inspect.type_info(Hex32):
            return Text("64 hexadecimal digits", " 64 位十六进制数")
        case inspect.StrType() if kind in _members(inspect.type_info(Exact)):
            return Text("a fraction such as 7/3", "形如 7/3 的分数")
        case inspect.StrType(pattern=r"\S", max_length=int(most)):
            return Text(
                f"text of at most {most:,} characters that is not blank",
                f"不超过 {most:,} 个字的非空文字",
            )
        case inspect.StrType(pattern=str()):
            return Text("text in the right form", "格式正确的文字")
        case inspect.StrType(max_length=int(most)):
            return Text(f"text of at most {most:,} characters", f"不超过 {most:,} 个字的文字")
        case inspect.StrType():
            return Text("text in double quotes", "带双引号的文字")
        case inspect.LiteralType(values=values) if "1m" in values:
            return Text('a tile, such as "5m"', "一张牌，例如“五万”")
        case inspect.LiteralType(values=values):
            words = [str(value) for value in values]
            return Text(" or ".join(words), " " + " 或 ".join(words))
        case inspect.TupleType(item_types=items):
            each = described(_narrowed(items[0], None))
            return Text(
                f"a list of {len(items)}, each {each.en}",
                f" {len(items)} 项的列表，每项为{each.zh}",
            )
        case inspect.CollectionType(max_length=int(most), min_length=least):
            span = f"{least or 0}-{most:,}"
            return Text(f"a list of {span} items", f" {span} 项的列表")
        case inspect.CollectionType():
            return Text("a list in [ ]", "用 [ ] 括起的列表")
        case inspect.UnionType(types=types):
            takes_any_number = any(isinstance(one, inspect.FloatType) for one in types)
            ways = dict.fromkeys(
                described(one)
                for one in types
                if not (takes_any_number and isinstance(one, inspect.IntType))
            )
            return Text(" or ".join(way.en for way in ways), "或".join(way.zh for way in ways))
        case inspect.NoneType():
            return Text("null", " null")
        case _:
            return Text("an object in { }", "用 { } 括起的对象")
