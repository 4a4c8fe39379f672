"""Events as people type them: the forgiving path for whatever the strict decoder refuses."""

import json
import re
import unicodedata
from typing import Any, Final, get_args

import msgspec

from events.formats.limits import MAX_NESTING, TOO_DEEP
from events.formats.times import parse_moment, parse_seconds
from events.text import ExplainedError, Text
from events.transcript import Event
from events.typed_tiles import Convention, parse_convention, parse_tile, parse_tiles

_KINDS: Final = {kind.__struct_config__.tag: kind for kind in get_args(Event)}
_KEYWORD_FIELDS: Final = frozenset({"type", "kind", "shape", "dealing", "op"})
_FIGURE_FIELDS: Final = frozenset({"payments", "totals", "dice", "seats", "steps"})
_PROSE_FIELDS: Final = frozenset(
    {"players", "player_ids", "name", "player_id", "title", "rules"}
    | {"note", "reason", "by", "file", "finding"}
)
_STRING_OR_REST: Final = r"""("(?:[^"\\]|\\.)*+"?)|[“”＂]([^“”＂"]*+)[“”＂]?|([^"“”＂]++)"""


def parse_json(text: str) -> Any:
    """One JSON value, which may have been typed with a Chinese keyboard's punctuation."""
    try:
        try:
            value = msgspec.json.decode(text)
        except msgspec.DecodeError:
            text = re.sub(_STRING_OR_REST, _plain_punctuation, text)
            value = msgspec.json.decode(text)
    except RecursionError:
        raise ExplainedError(TOO_DEEP) from None
    except msgspec.DecodeError as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        before = text.encode()[: int(byte[1])].decode(errors="ignore") if byte else text
        raise ExplainedError(not_json(text, len(before))) from None
    _limit_nesting(value, MAX_NESTING)
    return value


def not_json(text: str, position: int) -> Text:
    before = text[max(0, position - 25) : position].rpartition("\n")[2]
    after = text[position : position + 15].partition("\n")[0]
    if not text[position : position + 100].strip():
        return Text(
            f"the JSON stops short after `{before}`; a closing quote or bracket is missing,"
            " or the file was cut off",
            f"JSON 在 `{before}` 之后中断了；可能少了引号或括号，或者文件不完整",
        )
    return Text(
        f"this is not valid JSON near `{before}{after}`; check its quotes, commas and brackets",
        f"`{before}{after}` 附近不是有效的 JSON；请检查双引号、逗号和括号",
    )


def declared_event(fields: Any, current: Convention, given: Convention) -> tuple[Event, Convention]:
    """The event, and the convention from it on: a match's `tiles` key over the `given` one."""
    if isinstance(fields, dict):
        fields = {keyword(key): value for key, value in fields.items()}
        if keyword(str(fields.get("type"))) == "match":
            current = parse_convention(str(fields.pop("tiles", None) or "")).over(given)
    return typed_event(fields, current), current


def typed_event(fields: Any, convention: Convention) -> Event:
    """The event that decoded JSON describes, or an error that names the field and the fix."""
    tidied = _tidy(fields, convention)
    # Converting to the union would rebuild its description on every call.
    kind = _KINDS.get(str(tidied.get("type")), Event) if isinstance(tidied, dict) else Event
    try:
        event: Event = msgspec.convert(tidied, kind, strict=False)
    except msgspec.ValidationError as error:
        from events.formats.field_errors import explain

        raise ExplainedError(explain(error, tidied, Event)) from None
    return event


def _plain_punctuation(piece: re.Match[str]) -> str:
    if piece[1]:
        return piece[1]
    if piece[3]:
        return unicodedata.normalize("NFKC", piece[3]).translate(str.maketrans("【】、−", "[],-"))
    return json.dumps(piece[2], ensure_ascii=False)


def _limit_nesting(value: Any, room: int) -> None:
    if isinstance(value, dict | list):
        if not room:
            raise ExplainedError(TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            _limit_nesting(inner, room - 1)


def keyword(text: str) -> str:
    """A key or an enumerated value, whatever its case, width or word separator."""
    if text.isascii() and text.isidentifier():
        return text.lower()
    words = unicodedata.normalize("NFKC", text).lower().replace("-", " ").split()
    return "_".join(words)


def _tidy(fields: Any, convention: Convention) -> Any:
    if not isinstance(fields, dict):
        return fields
    tidied = {keyword(key): value for key, value in fields.items()}
    shows_tiles = keyword(str(tidied.get("type"))) in ("win", "result", "chi", "deal")
    for key, value in tidied.items():
        try:
            if shows_tiles and key in ("hand", "with"):
                tidied[key] = _tiles(value, convention)
            elif shows_tiles and key == "hands" and isinstance(value, list):
                tidied[key] = [_tiles(hand, convention) for hand in value]
            elif key not in _PROSE_FIELDS:
                tidied[key] = _tidy_value(key, value, convention)
        except ExplainedError as error:
            cause = Text(f'in "{key}", {error.text.en}', f"字段“{key}”：{error.text.zh}")
            raise ExplainedError(cause) from None
    return tidied


def _tidy_value(key: str, value: Any, convention: Convention) -> Any:
    if isinstance(value, list):
        if key in ("events", "edits"):
            return [_tidy(inner, convention) for inner in value]
        return (
            [_tidy_value("", inner, convention) for inner in value]
            if key in _FIGURE_FIELDS
            else value
        )
    if key == "at" and value is not None:
        return parse_moment(str(value))
    if not isinstance(value, str):
        return value
    if key in _KEYWORD_FIELDS:
        return keyword(value)
    if key == "tile":
        return parse_tile(value, convention) if value.strip() else None
    if key == "video":
        return parse_seconds(value)
    return unicodedata.normalize("NFKC", value).strip().replace("−", "-").removeprefix("+")


def _tiles(value: Any, convention: Convention) -> Any:
    parts = [value] if isinstance(value, str) else value
    if not isinstance(parts, list) or not all(isinstance(part, str) for part in parts):
        return value
    return [tile for part in parts for tile in parse_tiles(part, convention)]
