"""Which member each name in an old file is."""

from collections.abc import Iterable
from typing import NamedTuple

from events.formats.preview import Answers, Bye, Choice, LedgerRow, Question
from events.text import Text
from replays.match.reseating import name_key
from replays.season.imports import Imports
from replays.tournament.members import Members

NEW = "new"


class Named(NamedTuple):
    """`member` is None for somebody new. `question` is there if the name fits several."""

    written: str
    name: str
    member: str | None
    question: Question | None = None

    @property
    def id(self) -> str:
        """Stands for a newcomer until they are enrolled, and is one for all their spellings."""
        return self.member or f"{NEW}:{name_key(self.name)}"


def name_all(
    rows: Iterable[LedgerRow],
    byes: Iterable[Bye],
    members: Members,
    imports: Imports,
    answers: Answers,
) -> dict[str, Named]:
    """By the name as it is written, in order of appearance."""
    names = {w: name for row in rows for w, name in zip(row.written, row.names, strict=True)}
    for bye in byes:
        names.setdefault(bye.written, answers.get(f"name:{bye.written}", "").strip() or bye.written)
    earlier = {
        name_key(name): member for name, member in imports.names.items() if member in members
    }
    return {
        written: _named(written, name, members, earlier, answers.get(f"who:{written}"))
        for written, name in names.items()
    }


def described(members: Members, member: str) -> str:
    """With whatever tells namesakes apart."""
    details = members.details[members.person_of(member)]
    return " · ".join(filter(None, (details.name, details.number, details.team)))


def _named(
    written: str, name: str, members: Members, earlier: dict[str, str], answer: str | None
) -> Named:
    """What an earlier import took a name for holds after a rename, and among namesakes."""
    people = members.named(name)
    fitting = [_own_id(members, person, name) for person in people]
    if (before := earlier.get(name_key(name))) is not None:
        is_among = members.person_of(before) in people
        fitting = [before] if is_among or not people else [before, *fitting]
    chosen = answer if answer == NEW or answer in members else None
    question = None
    if len(fitting) > 1 or (answer and not chosen):
        labels = {member: described(members, member) for member in fitting}
        choices = [Choice(member, Text(label, label)) for member, label in labels.items()]
        choices.append(Choice(NEW, Text("a new member", "新会员")))
        text = Text(f'Which member is "{name}"?', f"“{name}”是哪一位会员？")
        question = Question(f"who:{written}", text, tuple(choices), chosen)
    member = chosen or (fitting[0] if len(fitting) == 1 else NEW)
    return Named(written, name, None if member == NEW else member, question)


def _own_id(members: Members, person: str, name: str) -> str:
    """Of merged members, the one of this name, who keeps the result if they are parted again."""
    ids = members.ids_of(person)
    return next(
        (one for one in ids if name_key(members.details[one].name) == name_key(name)), person
    )
