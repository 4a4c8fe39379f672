"""marshmallow's error messages in both languages. Each follows the name of its field."""

from collections.abc import Iterable
from typing import Any, Self

import msgspec
from marshmallow import Schema, fields
from msgspec import inspect

from events.formats.field_errors import explain, locate, shown
from events.text import Text
from service.api.field_names import Path
from service.application.rule_errors import described_for_forms


class Message(str):
    """An English message that carries its Chinese. `within` is a path inside the field."""

    text: Text
    within: Path

    def __new__(cls, en: str, zh: str = "格式有误", within: Path = ()) -> Self:
        message = super().__new__(cls, en)
        message.text, message.within = Text(en, zh), within
        return message

    def format(self, *args: object, **values: object) -> "Message":
        return self


class Expected(Message):
    """Says what a type takes, and what was given where marshmallow passes that on."""

    kind: inspect.Type

    @classmethod
    def of(cls, kind: inspect.Type) -> Self:
        wanted = described_for_forms(kind)
        message = cls(f"must be {wanted.en}", f"应为{wanted.zh}")
        message.kind = kind
        return message

    def format(self, *args: object, **values: object) -> Message:
        value, kind = values.get("input"), self.kind
        if isinstance(value, str) and isinstance(kind, inspect.StrType):
            if (most := kind.max_length) is not None and len(value) > most:
                return Message(
                    f"can have at most {most:,} characters, and has {len(value):,}",
                    f"不能超过 {most:,} 个字，现在有 {len(value):,} 个",
                )
            if not value.strip():
                return Message("must not be blank", "不能为空")
        if value is None or isinstance(value, list | dict):
            return self
        return Message(f"{self}, not {shown(value)}", f"{self.text.zh}，而不是 {shown(value)}")


class UnknownParameter(Message):
    @classmethod
    def among(cls, known: Iterable[str]) -> Self:
        names = sorted(known)
        return cls(
            f"is not a parameter of this route, which takes {', '.join(names)}",
            f"不是这个接口的参数，可用的参数有 {'、'.join(names)}",
        )


REQUIRED = Message("must be filled in", "必须填写")
UNKNOWN = Message("is not a field of this request", "不是这个请求的字段")
REPEATED = Message("can be given only once", "只能给出一次")
MALFORMED = Message("is not in the right form")

Schema.error_messages = {"unknown": UNKNOWN, "type": Expected.of(inspect.AnyType())}
fields.Field.default_error_messages |= {"required": REQUIRED, "null": REQUIRED}
fields.String.default_error_messages["invalid"] = Message("must be text", "应为文字")
fields.Boolean.default_error_messages["invalid"] = Expected.of(inspect.BoolType())
fields.DateTime.default_error_messages["invalid"] = Expected.of(inspect.DateTimeType())


def of_msgspec(error: msgspec.ValidationError, value: Any, annotation: Any) -> Message:
    try:
        fault, cause = locate(error, value, annotation), explain(error, value, annotation)
    except (LookupError, TypeError):  # `locate` knows the shapes that events have
        return MALFORMED
    within, text = fault.path, Expected.of(fault.kind).format(input=fault.value).text
    if fault.missing is not None:
        within, text = (*within, fault.missing), REQUIRED.text
    elif fault.unknown is not None:
        within, text = (*within, fault.unknown), UNKNOWN.text
    elif fault.has_unknown_type:
        text = Text(f"is wrong: {cause.en}", f"有误：{cause.zh}")
    return Message(text.en, text.zh, within)
