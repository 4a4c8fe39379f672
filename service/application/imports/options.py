"""What a submitter can say about a file."""

import msgspec

from events.formats.options import ReadOptions
from events.text import ExplainedError, Text
from events.typed_tiles import NO_CONVENTION, Convention, parse_convention
from replays.rules.options import Rules, resolve
from service.errors import InvalidError


class Options(msgspec.Struct, frozen=True):
    """`rules` and `base` replace the file's own. `answers` settle its preview."""

    rules: Rules | None = None
    base: int | None = None
    tiles: Convention = NO_CONVENTION
    # Unset rather than empty, which keeps the fingerprints of earlier submissions.
    answers: dict[str, str] | msgspec.UnsetType = msgspec.UNSET

    @classmethod
    def parse(
        cls,
        rules: str = "",
        base: int | None = None,
        tiles: str = "",
        answers: dict[str, str] | None = None,
    ) -> "Options":
        """`rules` is a preset's name, or a JSON object of `preset` and overrides."""
        given = dict(sorted(answers.items())) if answers else msgspec.UNSET
        try:
            return cls(_rules(rules.strip()), base, parse_convention(tiles), given)
        except ExplainedError as error:
            raise InvalidError("invalid_option", error.text) from error

    @property
    def for_reading(self) -> ReadOptions:
        return ReadOptions(self.base, self.tiles, self.answers or {})


def _rules(text: str) -> Rules | None:
    if not text.startswith("{"):
        return resolve(text) if text else None
    try:
        return resolve(msgspec.json.decode(text))
    except (msgspec.DecodeError, RecursionError):
        raise ExplainedError(
            Text("The house rules are not valid JSON.", "自定规则不是有效的 JSON。")
        ) from None
