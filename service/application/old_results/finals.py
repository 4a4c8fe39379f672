"""Which of an imported tournament's last rounds were played after a cut."""

import re
from typing import NamedTuple

from events.formats.preview import Answers, Choice, Question
from events.text import Text

MAX_CUTS = 8
FINAL, CARRIED_OVER, ORDINARY = "final", "carried_over", "ordinary"

_NAMED_A_FINAL = re.compile(r"决赛|決賽|复赛|finals?\b", re.IGNORECASE)
_CHOICES = (
    Choice(FINAL, Text("yes: its players rank first, by its results", "是，按决赛成绩排在最前")),
    Choice(
        CARRIED_OVER,
        Text("yes: its players rank first, by all rounds", "是，按各轮累计成绩排在最前"),
    ),
    Choice(ORDINARY, Text("no: it is a round like any other", "不是，按普通轮次累加")),
)


class Field(NamedTuple):
    """The people who played in one round, and each of its tables' titles."""

    people: set[str]
    titles: list[str]

    @property
    def is_named_a_final(self) -> bool:
        return all(map(_NAMED_A_FINAL.search, self.titles))


class Finals(NamedTuple):
    """`cuts` and `carry_over` are a setup's. The `question` always has an answer."""

    cuts: tuple[int, ...] = ()
    carry_over: bool = False
    question: Question | None = None


def finals_of(fields: list[Field], answers: Answers) -> Finals:
    """Rounds that the file calls a final are one. A smaller last round may be said to be."""
    last = _narrowing(fields)
    named = [at for at, field in enumerate(last) if field.is_named_a_final]
    is_named = bool(named) and not fields[0].is_named_a_final
    last = last[named[0] :] if is_named else last
    if not last:
        return Finals()
    answer = answers.get(FINAL)
    if answer not in (FINAL, CARRIED_OVER, ORDINARY):
        answer = FINAL if is_named else ORDINARY
    number, size = len(fields) - len(last) + 1, len(last[0].people)
    text = Text(
        f"From round {number} on, only {size} play. Did they qualify for a final?",
        f"从第 {number} 轮起只有 {size} 人上场。这是晋级后的决赛吗？",
    )
    cuts = () if answer == ORDINARY else tuple(len(field.people) for field in last)
    return Finals(cuts, answer == CARRIED_OVER, Question(FINAL, text, _CHOICES, answer))


def _narrowing(fields: list[Field]) -> list[Field]:
    """The last rounds with full tables, fewer than at first, that nobody joins later."""
    found: list[Field] = []
    for field in reversed(fields[1:][-MAX_CUTS:]):
        is_full = len(field.people) == 4 * len(field.titles)
        is_smaller = len(field.titles) < len(fields[0].titles) or field.is_named_a_final
        if not (is_full and is_smaller) or (found and not found[0].people <= field.people):
            break
        found.insert(0, field)
    return found
