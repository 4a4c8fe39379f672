"""JSON in and out through msgspec, with the limits that every request body must keep."""

from typing import Any

import msgspec
from flask.json.provider import JSONProvider

from events.text import Text
from service.errors import InvalidError, MalformedError

MAX_BODY_BYTES = 8 * 2**20
MAX_NESTING = 32
MAX_INTEGER = 2**63 - 1


class MsgspecProvider(JSONProvider):
    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return msgspec.json.encode(obj).decode()

    def loads(self, s: str | bytes, **kwargs: Any) -> Any:
        return msgspec.json.decode(s)


def decode(body: bytes) -> object:
    try:
        document = msgspec.json.decode(body)
    except RecursionError:
        raise _too_deep() from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise MalformedError(
            "malformed_json",
            Text(f"The body is not JSON in UTF-8: {error}", f"请求体不是 UTF-8 的 JSON：{error}"),
        ) from None
    _check_limits(document)
    return document


def refuse_nul(text: str) -> None:
    """PostgreSQL cannot hold a NUL in text, and no name or reason needs one."""
    if "\0" in text:
        raise InvalidError(
            "nul_in_text",
            Text("Text cannot hold a NUL character.", "文字中不能含有空字符（NUL）。"),
        )


def _check_limits(document: object) -> None:
    level = [document]
    for _ in range(MAX_NESTING + 1):
        below: list[object] = []
        for value in level:
            if isinstance(value, str):
                refuse_nul(value)
            elif isinstance(value, dict):
                below += value
                below += value.values()
            elif isinstance(value, list):
                below += value
            elif isinstance(value, int) and abs(value) > MAX_INTEGER:
                raise InvalidError(
                    "number_too_large",
                    Text("A number in the body is too large.", "请求体中有过大的数字。"),
                )
        if not below:
            return
        level = below
    raise _too_deep()


def _too_deep() -> InvalidError:
    return InvalidError(
        "nested_too_deep",
        Text(
            f"The body is nested more than {MAX_NESTING} levels deep.",
            f"请求体的嵌套超过了 {MAX_NESTING} 层。",
        ),
    )
