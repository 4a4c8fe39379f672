"""The club's members, folded from their stream.

Merges form trees. A *person* is the member at a tree's root, and stands for all in it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from events import members as m
from replays.match.reseating import name_key


class Members:
    """One version of the membership. It never changes, so threads share it.

    `details` keeps the `removed` too. `sources` has the tournament whose entry made a member, for
    as long as nothing else has changed them. `distinct` are pairs known to be two people.
    """

    def __init__(
        self, events: Iterable[m.MemberEvent] = (), before: "Members | None" = None
    ) -> None:
        self.details: dict[str, m.Details] = dict(before.details) if before else {}
        self.merged_into: dict[str, str] = dict(before.merged_into) if before else {}
        self.sources: dict[str, str | None] = dict(before.sources) if before else {}
        self.removed: set[str] = set(before.removed) if before else set()
        self.distinct: set[frozenset[str]] = set(before.distinct) if before else set()
        for event in events:
            self._apply(event)

    def __contains__(self, member: object) -> bool:
        return member in self.details and member not in self.removed

    def lineage(self, member: str) -> list[str]:
        """The member, whom they were merged into, and so on up to their person."""
        found = [member]
        while found[-1] in self.merged_into:
            found.append(self.merged_into[found[-1]])
        return found

    def person_of(self, member: str) -> str:
        """An id that is no member's is its own person."""
        return self.lineage(member)[-1]

    @cached_property
    def people(self) -> dict[str, list[str]]:
        """Each person's ids, their own first, in order of enrolment."""
        found = {each: [each] for each in self.details if each in self}
        for member in self.merged_into:
            found[self.person_of(member)].append(member)
        return {person: ids for person, ids in found.items() if person not in self.merged_into}

    def ids_of(self, member: str) -> list[str]:
        """Every id of this member's person, the person's own first."""
        return self.people.get(self.person_of(member), [member])

    def names_of(self, member: str) -> list[str]:
        """Every name and spelling of this member's person, the person's own name first."""
        everyone = (self.details[each] for each in self.ids_of(member))
        return list(dict.fromkeys(n for each in everyone for n in (each.name, *each.spellings)))

    def named(self, name: str) -> list[str]:
        """The people with this name or spelling, in any case, width or spacing."""
        return self._by_name.get(name_key(name), [])

    def numbered(self, number: str) -> list[str]:
        return self._by_number.get(name_key(number), [])

    def find(self, name: str, number: str | None = None, team: str | None = None) -> list[str]:
        """The people whom this may be. Among namesakes the number decides, and then the team."""
        found = self.named(name)
        if number:
            found = [each for each in found if each in self.numbered(number)] or found
        if team:
            key = name_key(team)
            found = [p for p in found if name_key(self.details[p].team or "") == key] or found
        return found

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return _index({person: self.names_of(person) for person in self.people})

    @cached_property
    def _by_number(self) -> dict[str, list[str]]:
        people = self.people.items()
        return _index({p: [self.details[each].number for each in ids] for p, ids in people})

    def _apply(self, event: m.MemberEvent) -> None:
        match event:
            case m.Enrolled() | m.Amended():
                self.details[event.member] = event.details
                self.sources[event.member] = event.tournament
                self.removed.discard(event.member)
            case m.Unenrolled():
                self.removed.add(event.member)
            case m.Merged():
                self.merged_into[event.member] = event.into
                self.sources[event.member] = self.sources[event.into] = None
            case m.Parted():
                self.distinct.add(frozenset((event.member, self.merged_into.pop(event.member))))
            case m.Distinguished():
                self.distinct.add(frozenset((event.member, event.other)))


def _index(words: Mapping[str, Iterable[str | None]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for person, theirs in words.items():
        for key in {name_key(word) for word in theirs if word}:
            found[key].append(person)
    return dict(found)
