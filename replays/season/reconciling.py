"""Tells which of a file's results are new, which are here already, and which correct one."""

import datetime
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from events.imports import Entry
from replays.season.day_sums import Agreement, DaySums, Scores
from replays.season.imports import Imports

# `outdated` was corrected by a later file, and `recorded` is a match that was played here, or the
# sum of results that are here. An `unclear` row with no entry may be such a one.
Outcome = Literal["new", "repeat", "correction", "outdated", "recorded", "unclear"]
Key = tuple[datetime.date, Scores]

NEW, CORRECTION, RECORDED = "new", "correction", "recorded"


class Row(NamedTuple):
    """One result of the file. Its owner may have said that it is NEW, a CORRECTION or RECORDED."""

    date: datetime.date
    players: tuple[str, ...]
    scores: tuple[int, ...]
    place: str = ""
    said: str | None = None


class Fate(NamedTuple):
    """`entry` numbers the entry that the row repeats, corrects or, if it is new, resembles."""

    outcome: Outcome
    entry: int | None = None


class Reconciled(NamedTuple):
    """`missing` numbers what an earlier file of this ledger had on these days, and this lacks.

    `sums` numbers the entries that add up several of the file's rows. `shared_days` are those on
    which a new row's players have matches here too.
    """

    fates: list[Fate]
    missing: list[int]
    sums: dict[int, Agreement]
    shared_days: list[datetime.date]


def reconcile(
    imports: Imports,
    rows: Sequence[Row],
    person_of: Callable[[str], str],
    digest: str = "",
    recorded: Iterable[Row] = (),
) -> Reconciled:
    """Each result that is here is matched with one row at most, so identical rows all count.

    `digest` is the file's, and `recorded` are the matches that came from no import.
    """
    return _Reconciler(imports, rows, person_of).run(digest, recorded)


class _Reconciler:
    def __init__(
        self, imports: Imports, rows: Sequence[Row], person_of: Callable[[str], str]
    ) -> None:
        self._imports, self._rows, self._person_of = imports, rows, person_of
        self._keys = [self._key(row) for row in rows]
        self._fates: dict[int, Fate] = {}
        # Each result that no row has been matched with, and the entry that counts for it.
        self._free = {result: numbers[-1] for result, numbers in imports.versions.items()}

    def run(self, digest: str, recorded: Iterable[Row]) -> Reconciled:
        imports, versions = self._imports, self._imports.versions
        self._match_exactly(list(self._free.values()), "repeat")
        self._match_exactly([n for result in self._free for n in versions[result]], "outdated")
        played = Counter(map(self._key, recorded))
        for at in self._open():
            if played[self._keys[at]] > 0 and self._rows[at].said != NEW:
                played[self._keys[at]] -= 1
                self._fates[at] = Fate("recorded")
        self._free = {r: n for r, n in self._free.items() if imports.entries[n].players}
        # An import that shares a result with this file is an earlier state of the same ledger.
        shared = {
            imports.entries[f.entry].result for f in self._fates.values() if f.entry is not None
        }
        related: set[int] = set()
        for each in imports.standing:
            results = {imports.entries[number].result for number in imports.held_by(each.id)}
            if each.sha256 == digest or not results.isdisjoint(shared):
                related |= results
        matches = defaultdict[datetime.date, list[Scores]](list)
        for day, scores in played.elements():
            matches[day].append(scores)
        self._match_sums_in_the_file(matches)
        sums = self._match_sums_that_are_here()
        self._match_corrections(related)
        self._match_moved_dates(related)
        days = [row.date for row in self._rows]
        first, last = min(days, default=datetime.date.max), max(days, default=datetime.date.min)
        missing = [
            number
            for result, number in self._free.items()
            if result in related and first <= imports.entries[number].date <= last
        ]
        fates = [self._fates.get(at, Fate("new")) for at in range(len(days))]
        shared_days = {
            day
            for (day, ours), fate in zip(self._keys, fates, strict=True)
            if fate.outcome == "new" and day in matches
            if any(len(dict(ours).keys() & dict(theirs)) > 2 for theirs in matches[day])
        }
        return Reconciled(fates, missing, sums, sorted(shared_days))

    def _key(self, row: Row | Entry) -> Key:
        return row.date, tuple(
            sorted(zip(map(self._person_of, row.players), row.scores, strict=True))
        )

    def _open(self) -> list[int]:
        return [at for at in range(len(self._rows)) if at not in self._fates]

    def _take(self, at: int, outcome: Outcome, number: int) -> None:
        self._fates[at] = Fate(outcome, number)
        del self._free[self._imports.entries[number].result]

    def _match_exactly(self, numbers: list[int], outcome: Outcome) -> None:
        entries, alike = self._imports.entries, defaultdict[Key, deque[int]](deque)
        days = {self._rows[at].date for at in self._open()}
        for number in (number for number in numbers if entries[number].date in days):
            alike[self._key(entries[number])].append(number)
        for at in self._open():
            waiting = alike[self._keys[at]]
            while waiting and entries[waiting[0]].result not in self._free:
                waiting.popleft()
            if waiting and self._rows[at].said != NEW:
                self._take(at, outcome, waiting.popleft())

    def _free_by_day(self) -> dict[datetime.date, dict[int, Scores]]:
        """On the days of the open rows, each free entry's scores by its number."""
        entries, days = self._imports.entries, {self._rows[at].date for at in self._open()}
        found = defaultdict[datetime.date, dict[int, Scores]](dict)
        for number in (n for n in self._free.values() if entries[n].date in days):
            found[entries[number].date][number] = self._key(entries[number])[1]
        return dict(found)

    def _match_sums_in_the_file(self, matches: Mapping[datetime.date, list[Scores]]) -> None:
        """Rows that add up results which are here, or are nearly a match that was played here."""
        free = self._free_by_day()
        here = {
            day: DaySums([*free.get(day, {}).values(), *matches.get(day, ())])
            for day in {*free, *matches}
        }
        imported = {day: DaySums(list(entries.values())) for day, entries in free.items()}
        for at in self._open():
            (day, ours), said = self._keys[at], self._rows[at].said
            if day not in here or said in (NEW, CORRECTION):
                continue
            agreement = here[day].agreement(ours)
            if day in free and imported[day].agreement(ours) and imported[day].has_one_like(ours):
                continue
            if agreement or any(DaySums([one]).agreement(ours) for one in matches.get(day, ())):
                is_settled = agreement == "exact" or said == RECORDED
                self._fates[at] = Fate("recorded" if is_settled else "unclear")
            if agreement:
                here[day].spend(ours)
                for number, theirs in free.get(day, {}).items():
                    if dict(ours).keys() & dict(theirs):
                        self._free.pop(self._imports.entries[number].result, None)

    def _match_sums_that_are_here(self) -> dict[int, Agreement]:
        imports, rows, found = self._imports, defaultdict(list), {}
        for day, scores in (self._keys[at] for at in self._open()):
            rows[day].append(scores)
        for day, entries in self._free_by_day().items():
            ours = DaySums(rows[day])
            for number, theirs in entries.items():
                result, agreement = imports.entries[number].result, ours.agreement(theirs)
                if agreement and not (ours.has_one_like(theirs) or imports.current(result).match):
                    found[number] = agreement
                    ours.spend(theirs)
                    del self._free[result]
        return found

    def _match_corrections(self, related: set[int]) -> None:
        """Pairs what is left of each day, the most alike first."""
        entries, pairs = self._imports.entries, self._alike_pairs()
        rows_left = Counter(self._rows[at].date for at in self._open())
        results_left = Counter(entries[n].date for r, n in self._free.items() if r in related)
        # A name that is spelled anew changes every row that it is in.
        is_respelled = len({at for scores, _, at, _ in pairs if scores > 0.5}) > 1
        resembling: dict[int, int] = {}
        for scores, players, at, number in pairs:
            row, entry = self._rows[at], entries[number]
            if at in self._fates or entry.result not in self._free:
                continue
            is_related = entry.result in related
            is_in_its_place = (
                row.place == entry.place or rows_left[row.date] == 1 == results_left[row.date]
            )
            is_plain = (is_related and (scores >= 0.5 or is_in_its_place)) or (
                is_respelled and scores > 0.5
            )
            if row.said == CORRECTION or (is_plain and row.said != NEW):
                self._take(at, "correction", number)
            elif row.said != NEW and (is_related or scores >= 0.5):
                self._take(at, "unclear", number)
            elif row.said == NEW or players == 1:
                resembling.setdefault(at, number)
        for at, number in resembling.items():
            self._fates.setdefault(at, Fate("new", number))

    def _alike_pairs(self) -> list[tuple[float, float, int, int]]:
        """The shares of scores and of players that a row and an entry of its day have in common."""
        by_player = defaultdict[tuple[object, str], list[int]](list)
        keys = {n: (day, s) for day, free in self._free_by_day().items() for n, s in free.items()}
        for number, (day, scores) in keys.items():
            for person, _ in scores:
                by_player[day, person].append(number)
        pairs = []
        for at in self._open():
            day, ours = self._keys[at]
            for number, count in Counter(n for p, _ in ours for n in by_player[day, p]).items():
                theirs = keys[number][1]
                size = max(len(ours), len(theirs))
                if 2 * count > size or count == min(len(ours), len(theirs)):
                    pairs.append((len(set(ours) & set(theirs)) / size, count / size, at, number))
        return sorted(pairs, key=lambda pair: (-pair[0], -pair[1], pair[2], pair[3]))

    def _match_moved_dates(self, related: set[int]) -> None:
        """The same scores in the same row of the same ledger have had their date corrected."""
        entries = self._imports.entries
        placed: Mapping[object, int] = {
            (entries[number].place, self._key(entries[number])[1]): number
            for result, number in self._free.items()
            if result in related
        }
        for at in self._open():
            number = placed.get((self._rows[at].place, self._keys[at][1]))
            if number is None or entries[number].result not in self._free:
                continue
            if self._rows[at].said == NEW:
                self._fates[at] = Fate("new", number)
            else:
                self._take(at, "correction", number)
