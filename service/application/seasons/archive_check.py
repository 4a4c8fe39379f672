"""Recomputes every edition of a season from its archive. Needs no database."""

from collections.abc import Iterator

from msgspec import Struct

from events import imports
from events import tournament as t
from events.proof.chain import TamperedError
from events.proof.export import Export, ExportedStream
from events.season import STREAM_KIND, Edition, Pin, Placing, decode_events
from events.text import Text
from events.transcript import Mistake, UnreadableError
from replays.engine.version import ENGINE_VERSION
from replays.season.imports import Imports
from replays.season.results import Result, When, of_casual_game, of_ledger, of_tournament
from replays.season.standings import Person, placings_of, rows_of
from replays.season.state import Season
from replays.season.tallies import Tallies
from replays.tournament.state import Tournament
from service.application.tournaments.archive_check import CONTRADICTIONS, ArchivedMatches

_MALFORMED = Text(
    "the archive's season does not fit together, or lacks one of its records",
    "存档中的赛季记录前后不符，或缺少其中的记录",
)
_NEWER = Text(
    "a later version of Caishen scored this season. Upgrade to check it",
    "这个赛季由更新版本的 Caishen 算分，请升级后再核验",
)


class CheckedSeason(Struct):
    """`rows` are those of the last of the `editions`, as recomputed.

    The `rescored` editions have figures from an earlier engine that today's gives otherwise.
    """

    season: str
    name: str
    editions: int
    final: bool
    rows: list[Placing]
    rescored: list[int]


def check_seasons(export: Export) -> Iterator[CheckedSeason]:
    for stream in export.streams:
        if stream.kind == STREAM_KIND:
            try:
                yield _check(stream, _Records(export))
            except CONTRADICTIONS:
                raise UnreadableError(Mistake(_MALFORMED)) from None


def last_counted(export: Export) -> tuple[Edition, Tallies, dict[str, str]] | None:
    """A season's last edition, what it counts, and its ledgers' names. None for another archive."""
    for stream in export.streams:
        if stream.kind == STREAM_KIND:
            try:
                events = [event for row in stream.rows for event in decode_events(row.body)]
                step, edition = max(Season(stream.rows[0].stream, events).editions.items())
                records = _Records(export)
                tallies = records.tallies(Season(stream.rows[0].stream, events[:step]), edition)
            except CONTRADICTIONS:
                raise UnreadableError(Mistake(_MALFORMED)) from None
            return edition, tallies, records.ledgers
    return None


class _Records:
    def __init__(self, export: Export) -> None:
        self._streams = {stream.rows[0].stream: stream for stream in export.streams}
        self._matches = ArchivedMatches(export)
        self.ledgers: dict[str, str] = {}

    def holds(self, pin: Pin) -> bool:
        stream = self._streams[pin.stream]
        if stream.kind == "match" and self._matches.date(pin.stream) not in (None, pin.date):
            return False
        return any((row.version, row.hash) == (pin.version, pin.hash) for row in stream.rows)

    def tallies(self, season: Season, edition: Edition) -> Tallies:
        pins, kinds, found = season.pins, {}, list[Result]()
        times = {stream: When(pin.date, 0) for stream, pin in pins.items() if pin.date}
        matches = self._matches.results({match: pins[match].version for match in times})
        casual = set(matches)
        for stream in pins.keys() - matches.keys():
            rows = [r for r in self._streams[stream].rows if r.version <= pins[stream].version]
            if stream == imports.STREAM:
                old = Imports(e for row in rows for e in imports.decode_events(row.body))
                for ledger in (each.id for each in old.standing if each.kind == "ledger"):
                    kinds[ledger], self.ledgers[ledger] = "ledger", old.imported[ledger].title
                    found += of_ledger(ledger, old.counted[ledger])
                continue
            event = Tournament(stream, [e for row in rows for e in t.decode_events(row.body)])
            kinds[stream] = "night" if event.is_night else "tournament"
            found += of_tournament(event, matches, times)
            casual.difference_update(event.match_ids)
        found += [row for m in casual for row in of_casual_game(m, times[m], matches[m])]
        return Tallies(season.terms, found, kinds, edition.merged)


def _check(stream: ExportedStream, records: _Records) -> CheckedSeason:
    events = [event for row in stream.rows for event in decode_events(row.body)]
    whole, rescored = Season(stream.rows[0].stream, events), []
    for number, (step, edition) in enumerate(whole.editions.items(), 1):
        if edition.engine > ENGINE_VERSION:
            raise UnreadableError(Mistake(_NEWER))
        if edition.number != number or not all(map(records.holds, edition.pins)):
            raise _tampered(number)
        tallies = records.tallies(Season(whole.id, events[:step]), edition)
        named = {each.player: Person(each.name, each.team) for each in edition.placings}
        people = {player: named.get(player) or Person(player) for player in tallies.of}
        placings = placings_of(rows_of(whole.id, tallies, people))
        is_borne_out = placings == edition.placings and not (edition.final and tallies.provisional)
        if not is_borne_out:
            if edition.engine == ENGINE_VERSION:
                raise _tampered(number)
            rescored.append(number)
    assert whole.editions
    final = edition.final and is_borne_out
    return CheckedSeason(whole.id, whole.terms.name, number, final, list(placings), rescored)


def _tampered(number: int) -> TamperedError:
    return TamperedError(
        Text(
            f"Edition {number} of the season does not follow from the records in the archive.",
            f"赛季的第 {number} 版成绩与按存档记录重新计算的结果不符。",
        )
    )
