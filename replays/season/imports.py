"""A club's imported old results, folded from their stream.

An import *holds* the entries that it added or repeated. A result stands for as long as an import
that has not been withdrawn holds one of its entries, and it is as the latest of those says.
"""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from events.imports import Entry, Imported, ImportEvent, Settled, Withdrawn


class Imports:
    """One version of the imports. It never changes, so threads share it."""

    def __init__(self, events: Iterable[ImportEvent] = (), before: "Imports | None" = None) -> None:
        self.entries: list[Entry] = list(before.entries) if before else []
        self.imported: dict[str, Imported] = dict(before.imported) if before else {}
        self.withdrawn: dict[str, Withdrawn] = dict(before.withdrawn) if before else {}
        self.settled: dict[int, Settled] = dict(before.settled) if before else {}
        self._added: dict[str, range] = dict(before._added) if before else {}
        for event in events:
            if isinstance(event, Withdrawn):
                self.withdrawn[event.id] = event
                continue
            if isinstance(event, Settled):
                self.settled[event.result] = event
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
    def set_aside(self) -> set[int]:
        """The results in whose place their day's matches count."""
        return {number for number, each in self.settled.items() if each.count == "matches"}

    @cached_property
    def counted(self) -> dict[str, list[Entry]]:
        """The results that count, each under the earliest import that holds it."""
        return {
            id: [entry for entry in entries if entry.match or entry.result not in self.set_aside]
            for id, entries in self._results.items()
        }

    @cached_property
    def ledger_rows(self) -> dict[int, tuple[str, Entry]]:
        """The ledgers' results by number, each with its import. Some may be set aside."""
        ledgers = (each.id for each in self.standing if each.kind == "ledger")
        return {entry.result: (id, entry) for id in ledgers for entry in self._results[id]}

    def tells_apart(self, entry: Entry, match: str) -> bool:
        """Whether an import or the director has compared this result with a match of its day."""
        settled = self.settled.get(entry.result)
        if (settled and match in settled.matches) or (match, entry.date) in self._matches:
            return True
        first = next(id for id, added in self._added.items() if entry.result in added)
        return match in self.imported[first].compared.get(entry.date, ())

    @cached_property
    def _matches(self) -> set[tuple[str, datetime.date]]:
        return {(entry.match, entry.date) for entry in self.entries if entry.match}

    @cached_property
    def _results(self) -> dict[str, list[Entry]]:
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
