"""A club's imported old results, folded from their stream.

An import *holds* the entries that it added or repeated. A result stands for as long as an import
that has not been withdrawn holds one of its entries, and it is as the latest of those says.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from events.imports import Entry, Imported, ImportEvent, Withdrawn


class Imports:
    """One version of the imports. It never changes, so threads share it."""

    def __init__(self, events: Iterable[ImportEvent] = (), before: "Imports | None" = None) -> None:
        self.entries: list[Entry] = list(before.entries) if before else []
        self.imported: dict[str, Imported] = dict(before.imported) if before else {}
        self.withdrawn: dict[str, Withdrawn] = dict(before.withdrawn) if before else {}
        self._added: dict[str, range] = dict(before._added) if before else {}
        for event in events:
            if isinstance(event, Withdrawn):
                self.withdrawn[event.id] = event
                continue
            start = len(self.entries)
            self.entries += event.entries
            self.imported[event.id], self._added[event.id] = event, range(start, len(self.entries))

    @cached_property
    def standing(self) -> list[Imported]:
        """The imports that have not been withdrawn, the earliest first."""
        return [each for each in self.imported.values() if each.id not in self.withdrawn]

    def held_by(self, import_id: str) -> list[int]:
        return [*self.imported[import_id].repeated, *self._added[import_id]]

    @cached_property
    def versions(self) -> dict[int, list[int]]:
        """Each standing result's entries that are held, the one that counts last."""
        found = defaultdict(list)
        for number in sorted({n for each in self.standing for n in self.held_by(each.id)}):
            found[self.entries[number].result].append(number)
        return dict(found)

    @cached_property
    def holders(self) -> Counter[int]:
        """How many standing imports hold each result."""
        return Counter(
            self.entries[n].result for each in self.standing for n in self.held_by(each.id)
        )

    def current(self, result: int) -> Entry:
        """A tournament's match counts in place of any ledger's row for it."""
        entries = [self.entries[number] for number in reversed(self.versions[result])]
        return next((entry for entry in entries if entry.match), entries[0])

    @cached_property
    def counted(self) -> dict[str, list[Entry]]:
        """The results that count, each under the earliest import that holds it."""
        found: dict[str, list[Entry]] = {each: [] for each in self.imported}
        left = set(self.versions)
        for each in sorted(self.standing, key=lambda one: one.tournament is None):
            results = left.intersection(self.entries[n].result for n in self.held_by(each.id))
            found[each.id] = [e for e in map(self.current, sorted(results)) if e.players]
            left -= results
        return found

    @cached_property
    def names(self) -> dict[str, str]:
        """The member whom each written name was last taken for."""
        return {name: member for each in self.standing for name, member in each.names.items()}
