"""The list of members as the director sees it, with those who may be one person twice."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from itertools import combinations, islice
from typing import Literal

from msgspec import Struct
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, select

from replays.match.reseating import name_key
from replays.tournament.members import Members
from service.application.installation import Installation
from service.application.members import likeness
from service.application.members.enrolment import members_of
from service.auth import policy
from service.auth.principals import Caller
from service.db.result_tables import StoredResult
from service.db.tables import StoredToken

MAX_LISTED = 2000
MAX_DOUBLES = 50
# Bounds the work where very many members share one name.
MAX_PAIRS_TRIED = 500

Likeness = Literal["same_name", "variant", "same_sound"]
_FORMS: dict[Likeness, Callable[[str], str]] = {
    "same_name": name_key,
    "variant": likeness.simplified,
    "same_sound": likeness.sound,
}
IS_LASTING_LINK = (
    col(StoredToken.role) == "player",
    col(StoredToken.match_id).is_(None),
    col(StoredToken.tournament_id).is_(None),
)


class MergedMember(Struct):
    """`into` is the member that they were merged into, who may have been merged in turn."""

    id: str
    name: str
    number: str | None
    into: str


class Member(Struct):
    """`matches` and `last_played` take in those who are `merged`. `links` counts those in use."""

    id: str
    name: str
    number: str | None
    team: str | None
    spellings: list[str]
    merged: list[MergedMember]
    matches: int
    last_played: datetime.date | None
    links: int


class Directory(Struct):
    """`total` counts all who fit the search, listed or not."""

    members: list[Member]
    total: int


class Double(Struct):
    """Two who may be one person. The first has played more."""

    members: list[Member]
    reason: Likeness


class Doubles(Struct):
    doubles: list[Double]


def search(
    installation: Installation, caller: Caller, q: str, limit: int, offset: int
) -> Directory:
    """In order of pinyin, after whoever has exactly that name or number."""
    policy.require(policy.runs_club, caller)
    members = members_of(installation)
    exact = {*members.named(q), *members.numbered(q)}
    found = [each for each in members.people if not q.strip() or _fits(members, each, q)]
    found.sort(key=lambda p: (p not in exact, likeness.syllables(members.details[p].name)))
    with installation.database.read() as session:
        return Directory(described(session, members, found[offset : offset + limit]), len(found))


def likely_doubles(installation: Installation, caller: Caller) -> Doubles:
    """Never two who have met or were said to be two people, nor homophones with two numbers."""
    policy.require(policy.runs_club, caller)
    members = members_of(installation)
    with installation.database.read() as session:
        alike = islice(_alike(members), MAX_PAIRS_TRIED)
        unmet = (each for each in alike if not _have_met(session, members, *each[0]))
        pairs = list(islice(unmet, MAX_DOUBLES))
        people = {person for pair, _ in pairs for person in pair}
        shown = {each.id: each for each in described(session, members, people)}
    return Doubles(
        [
            Double(sorted((shown[each] for each in pair), key=lambda m: -m.matches), reason)
            for pair, reason in pairs
        ]
    )


def described(session: Session, members: Members, people: Collection[str]) -> list[Member]:
    ids = [each for person in people for each in members.ids_of(person)]
    played = select(StoredResult.player_id, func.count(), func.max(StoredResult.date))
    played = played.filter_by(kind="played").where(col(StoredResult.player_id).in_(ids))
    linked = select(StoredToken.player_id).filter_by(revoked=None).where(*IS_LASTING_LINK)
    found = {person: _member(members, person) for person in people}
    for player, count, last in session.exec(played.group_by(StoredResult.player_id)):
        each = found[members.person_of(player)]
        each.matches += count
        each.last_played = max(last, each.last_played or last)
    for holder in session.exec(linked.where(col(StoredToken.player_id).in_(ids))):
        found[members.person_of(holder or "")].links += 1
    return list(found.values())


def shared_result(
    session: Session, one: Collection[str], other: Collection[str], at_a_table: bool
) -> StoredResult | None:
    """A result that both have played for. A ledger's row is at no known table."""
    theirs = aliased(StoredResult)
    query = select(StoredResult).join(theirs, col(theirs.result_id) == StoredResult.result_id)
    for side, ids in ((StoredResult, one), (theirs, other)):
        query = query.where(col(side.player_id).in_(ids), col(side.kind).in_(["played", "pending"]))
    if at_a_table:
        query = query.where(col(StoredResult.match_id).is_not(None))
    return session.exec(query.limit(1)).first()


def _member(members: Members, person: str) -> Member:
    own, details = members.details[person], members.details
    merged = [
        MergedMember(each, details[each].name, details[each].number, members.merged_into[each])
        for each in members.ids_of(person)[1:]
    ]
    return Member(person, own.name, own.number, own.team, list(own.spellings), merged, 0, None, 0)


def _fits(members: Members, person: str, part: str) -> bool:
    own = members.details[person]
    return (
        any(likeness.holds(name, part) for name in members.names_of(person))
        or person in members.numbered(part)
        or name_key(part) in name_key(own.team or "")
    )


def _alike(members: Members) -> Iterator[tuple[tuple[str, str], Likeness]]:
    """Each pair once, the most alike first."""
    seen = {frozenset(map(members.person_of, pair)) for pair in members.distinct}
    for reason, form in _FORMS.items():
        groups: dict[str, list[str]] = defaultdict(list)
        for person in members.people:
            for key in dict.fromkeys(map(form, members.names_of(person))):
                groups[key].append(person)
        for pair in (pair for group in groups.values() for pair in combinations(group, 2)):
            is_numbered = all(members.details[each].number for each in pair)
            if frozenset(pair) not in seen and not (is_numbered and reason == "same_sound"):
                seen.add(frozenset(pair))
                yield pair, reason


def _have_met(session: Session, members: Members, one: str, other: str) -> bool:
    return shared_result(session, members.ids_of(one), members.ids_of(other), False) is not None
