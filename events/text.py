"""Words for people, held in both languages side by side so that neither can fall behind."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Language = Literal["en", "zh"]


class Text(NamedTuple):
    en: str
    zh: str

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


def listed(items: Iterable[Text]) -> Text:
    """The items as one phrase, with each language's own list comma."""
    texts = list(items)
    return Text(", ".join(text.en for text in texts), "、".join(text.zh for text in texts))


class ExplainedError(Exception):
    """A refusal that a user can act on, in either language."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return self.text.en
