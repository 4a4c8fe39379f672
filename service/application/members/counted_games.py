"""A casual game between members, which counts towards seasons, records and ratings."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from events.members import Details
from events.play import Match, four
from events.text import Text, listed
from events.tournament import Entered
from replays.tournament import labels
from replays.tournament.members import Members
from service.application.installation import Installation
from service.application.matches.creating import Created, create_in
from service.application.members import likeness
from service.application.members.authorised import require_member
from service.application.members.enrolment import enrol, members_in, members_of
from service.auth import policy
from service.auth.principals import Caller
from service.errors import ConflictError, InvalidError

# In place of an id: enrols a name that no member has, so a retry enrols nobody twice.
NEW: Final = "new"
MAX_SUGGESTED = 10
MAX_NAME = 80


class Suggestion(Struct):
    id: str
    name: str
    number: str | None
    team: str | None


class Doubt(Struct):
    """Which member the name at `index` is. It `may_be_new` unless some have that very name."""

    index: int
    name: str
    candidates: list[Suggestion]
    may_be_new: bool


def create_counted(
    installation: Installation, caller: Caller, match: Match, chosen: Sequence[str | None]
) -> Created:
    """`chosen` has for each player a member's id, `NEW`, or None to go by their name."""
    policy.require(policy.runs_club, caller)
    # First outside the transaction, since finding like names can load dictionaries.
    _identified(members_of(installation), match.players, chosen)
    with installation.unit_of_work() as work:
        found = _identified(members_in(work), match.players, chosen)
        ids = []
        for name, person in zip(match.players, found, strict=True):
            known = [person] if person else members_in(work).named(name)
            ids.append((known or enrol(work, caller, [Details(name.strip())]))[0])
        if len(set(ids)) < len(ids):
            text = Text("A game needs four different players.", "一桌需要四名不同的选手。")
            raise InvalidError("invalid_seating", text)
        members = members_in(work)
        named = replace(match, players=four(_labels(members, ids)), player_ids=four(ids))
        return create_in(work, installation.key, caller, named)


def _identified(
    members: Members, names: Sequence[str], chosen: Sequence[str | None]
) -> list[str | None]:
    """Each player's member, or None for one to enrol."""
    found: list[str | None] = []
    doubts = []
    for index, (name, choice) in enumerate(zip(names, chosen, strict=True)):
        named = members.named(name)
        if choice is not None and choice != NEW:
            require_member(members, choice)
            found.append(members.person_of(choice))
        elif len(named) == 1:
            found.append(named[0])
        elif choice == NEW and not named:
            _require_a_name(name)
            found.append(None)
        else:
            candidates = [_suggestion(members, each) for each in named or _alike(members, name)]
            doubts.append(Doubt(index, name, candidates, not named))
    if doubts:
        who = listed([Text(each.name, each.name) for each in doubts])
        text = Text(
            f"The game has not started. Say which member this is: {who.en}.",
            f"尚未开局。请先确认以下姓名是哪位会员：{who.zh}。",
        )
        raise ConflictError("identity_unclear", text, questions=doubts)
    return found


def _require_a_name(name: str) -> None:
    if not 1 <= len(name.strip()) <= MAX_NAME:
        text = Text(
            f"A member's name has 1 to {MAX_NAME} characters.",
            f"会员姓名应为 1 至 {MAX_NAME} 个字。",
        )
        raise InvalidError("invalid_name", text)


def _alike(members: Members, name: str) -> list[str]:
    """Those with that number, or with a name that sounds like it or holds it."""
    alike = [
        each
        for each in members.people
        if any(likeness.resembles(theirs, name) for theirs in members.names_of(each))
    ]
    return list(dict.fromkeys([*members.numbered(name), *alike]))[:MAX_SUGGESTED]


def _suggestion(members: Members, person: str) -> Suggestion:
    details = members.details[person]
    return Suggestion(person, details.name, details.number, details.team)


def _labels(members: Members, ids: Sequence[str]) -> list[str]:
    """The members' own names. Namesakes at the table are told apart as in a tournament."""
    details = [members.details[each] for each in ids]
    entries = [Entered(p, d.name, d.team, d.number) for p, d in zip(ids, details, strict=True)]
    seats = {player: seat for seat, player in enumerate(ids, 1)}
    told = labels.numbered(entries, seats) | labels.described(entries)
    return [told.get(entry.player, entry.name) for entry in entries]
