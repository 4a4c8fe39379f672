"""Recomputes a tournament from its archive, and holds every edition to it. Needs no database."""

from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from events.formats.export import transcribe_stream
from events.proof.chain import TamperedError
from events.proof.export import Export, ExportedStream
from events.text import Text
from events.tournament import STREAM_KIND, Edition, Pin, TournamentEvent, decode_events
from events.transcript import Mistake, UnreadableError
from replays.audit import audit
from replays.tournament import editions
from replays.tournament.results import MatchResult
from replays.tournament.standings import Standings, standings
from replays.tournament.state import Tournament
from service.summary import result_of, summarise

_MALFORMED = Text(
    "the archive's tournament does not fit together, or lacks one of its matches",
    "存档中的赛事记录前后不符，或缺少其中的对局",
)


class CheckedTournament(msgspec.Struct):
    """`editions` is how many were recomputed, and found right."""

    tournament: str
    name: str
    finished: bool
    editions: int
    standings: Standings


def check_tournaments(export: Export) -> Iterator[CheckedTournament]:
    matches = _Matches(export)
    for stream in export.streams:
        if stream.kind == STREAM_KIND:
            # Anyone can sign a file, so its events may contradict each other in any way.
            try:
                yield _check(stream, matches)
            except (msgspec.MsgspecError, LookupError, AssertionError, ValueError, TypeError):
                raise UnreadableError(Mistake(_MALFORMED)) from None


class _Matches:
    def __init__(self, export: Export) -> None:
        streams = {s.rows[0].stream: s for s in export.streams if s.kind == "match"}
        self.pins = {Pin(m, row.version, row.hash) for m, s in streams.items() for row in s.rows}
        self._transcripts = {match: transcribe_stream(s) for match, s in streams.items()}
        self._results: dict[tuple[str, int], MatchResult] = {}

    def result(self, match: str, version: int | None = None) -> MatchResult:
        whole = self._transcripts[match]
        key = (match, version or len(whole.events))
        if key not in self._results:
            then = replace(whole, events=whole.events[: key[1]])
            self._results[key] = result_of(summarise(audit(then)))
        return self._results[key]


def _check(stream: ExportedStream, matches: _Matches) -> CheckedTournament:
    events: list[TournamentEvent] = [e for row in stream.rows for e in decode_events(row.body)]
    tournament = Tournament(stream.rows[0].stream, events)
    for number, (step, edition) in enumerate(tournament.editions.items(), 1):
        _check_edition(Tournament(tournament.id, events[: step - 1]), number, edition, matches)
    results = {match: matches.result(match) for match in tournament.tables}
    latest = tournament.latest_edition
    if latest is not None and latest.placings != editions.placings(tournament, results):
        raise TamperedError(
            Text(
                f"The records have changed since edition {latest.number}, and no edition says so.",
                f"第 {latest.number} 版成绩发布后记录又有变动，却没有相应的新版成绩。",
            )
        )
    return CheckedTournament(
        tournament=tournament.id,
        name=tournament.setup.name,
        finished=tournament.finished,
        editions=len(tournament.editions),
        standings=standings(tournament, results),
    )


def _check_edition(then: Tournament, number: int, edition: Edition, matches: _Matches) -> None:
    pinned = [pin.match for pin in edition.pins]
    if pinned != editions.counted_matches(then) or not matches.pins.issuperset(edition.pins):
        raise TamperedError(
            Text(
                f"Edition {number} names match versions or hashes that the archive does not hold.",
                f"第 {number} 版成绩所列的对局版本或哈希值与存档中的不符。",
            )
        )
    results = {pin.match: matches.result(pin.match, pin.version) for pin in edition.pins}
    computed = (number, then.closed_rounds, editions.placings(then, results))
    if (edition.number, edition.round, edition.placings) != computed:
        raise TamperedError(
            Text(
                f"Edition {number} does not follow from its matches.",
                f"第 {number} 版成绩与按对局重新计算的结果不符。",
            )
        )
