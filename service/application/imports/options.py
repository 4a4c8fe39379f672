"""What a submitter can say about a file."""

import msgspec

from events.formats.options import ReadOptions
from events.text import ExplainedError, Text
from events.typed_tiles import NO_CONVENTION, Convention, parse_convention
from replays.rules.options import Rules, resolve
from service.errors import InvalidError


class Options(msgspec.Struct, frozen=True):
    """`rules` and `base` replace the file's own."""

    rules: Rules | None = None
    base: int | None = None
    tiles: Convention = NO_CONVENTION

    @classmethod
    def parse(cls, rules: str = "", base: int | None = None, tiles: str = "") -> "Options":
        """`rules` is a preset's name, or a JSON object of `preset` and overrides."""
        try:
            return cls(_rules(rules.strip()), base, parse_convention(tiles))
        except ExplainedError as error:
            raise InvalidError("invalid_option", error.text) from error

    @property
    def for_reading(self) -> ReadOptions:
        return ReadOptions(base=self.base, convention=self.tiles)


def _rules(text: str) -> Rules | None:
    if not text.startswith("{"):
        return resolve(text) if text else None
    try:
        return resolve(msgspec.json.decode(text))
    except (msgspec.DecodeError, RecursionError) as error:
        raise ExplainedError(
            Text(f"`rules` is not JSON: {error}", f"`rules` 不是有效的 JSON：{error}")
        ) from None
