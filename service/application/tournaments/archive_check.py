"""Recomputes a tournament from its archive, and holds every edition to it. Needs no database."""

import datetime
from collections.abc import Iterator, Mapping

import msgspec
from msgspec.structs import replace

from events.formats.export import transcribe_stream
from events.proof.chain import TamperedError
from events.proof.export import Export, ExportedStream
from events.text import Text
from events.tournament import STREAM_KIND, Edition, Pin, TournamentEvent, decode_events
from events.transcript import Mistake, UnreadableError
from replays.engine.version import ENGINE_VERSION
from replays.match.state import MatchState, audit
from replays.tournament import editions
from replays.tournament.earlier_editions import could_follow, may_have_scored_otherwise
from replays.tournament.results import MatchResult
from replays.tournament.standings import Standings, standings
from replays.tournament.state import Tournament
from service.projections.summary import result_of, summarise

# Anyone can sign a file, so its events may contradict each other in any way.
CONTRADICTIONS = (
    msgspec.MsgspecError,
    LookupError,
    AssertionError,
    ValueError,
    TypeError,
    ArithmeticError,
    StopIteration,
)
_MALFORMED = Text(
    "the archive's tournament does not fit together, or lacks one of its matches",
    "存档中的赛事记录前后不符，或缺少其中的对局",
)
_NEWER = Text(
    "a later version of Caishen scored this tournament. Upgrade to check it",
    "这项赛事由更新版本的 Caishen 算分，请升级后再核验",
)


class CheckedTournament(msgspec.Struct):
    """`editions` is how many were recomputed, and found right.

    Of those, the `rescored` have figures from an earlier engine version that today's gives
    otherwise. `outdated` says that late records await the next edition.
    """

    tournament: str
    name: str
    finished: bool
    editions: int
    standings: Standings
    rescored: list[int]
    outdated: bool
    night: bool


def check_tournaments(export: Export) -> Iterator[CheckedTournament]:
    matches = ArchivedMatches(export)
    for stream in export.streams:
        if stream.kind == STREAM_KIND:
            try:
                yield _check(stream, matches)
            except CONTRADICTIONS:
                raise UnreadableError(Mistake(_MALFORMED)) from None


class ArchivedMatches:
    def __init__(self, export: Export) -> None:
        streams = {s.rows[0].stream: s for s in export.streams if s.kind == "match"}
        self.pins = {Pin(m, row.version, row.hash) for m, s in streams.items() for row in s.rows}
        self._transcripts = {match: transcribe_stream(s) for match, s in streams.items()}
        self._results: dict[tuple[str, int], MatchResult] = {}
        self._doubtful: dict[tuple[str, int], MatchState] = {}

    def audit(self, match: str, version: int) -> MatchState:
        whole = self._transcripts[match]
        return audit(replace(whole, events=whole.events[:version]))

    def date(self, match: str) -> datetime.date | None:
        return self._transcripts[match].date

    def last_version(self, match: str) -> int:
        return len(self._transcripts[match].events)

    def results(self, versions: Mapping[str, int]) -> dict[str, MatchResult]:
        for key in versions.items() - self._results.keys():
            audited = self.audit(*key)
            self._results[key] = result_of(summarise(audited))
            if may_have_scored_otherwise(audited):
                self._doubtful[key] = audited
        return {key[0]: self._results[key] for key in versions.items()}

    def give_exactly(self, then: Tournament, edition: Edition, versions: Mapping[str, int]) -> bool:
        return edition.placings == editions.placings(then, self.results(versions))

    def give(self, then: Tournament, edition: Edition, versions: Mapping[str, int]) -> bool:
        """Whether these versions give the edition's placings, under the engine that made it."""
        if self.give_exactly(then, edition, versions):
            return True
        doubtful = {key[0]: self._doubtful[key] for key in versions.items() & self._doubtful.keys()}
        is_earlier = edition.engine < ENGINE_VERSION
        return is_earlier and could_follow(then, edition, self.results(versions), doubtful)


def _check(stream: ExportedStream, matches: ArchivedMatches) -> CheckedTournament:
    events: list[TournamentEvent] = [e for row in stream.rows for e in decode_events(row.body)]
    tournament, rescored = Tournament(stream.rows[0].stream, events), []
    if any(each.engine > ENGINE_VERSION for each in tournament.editions.values()):
        raise UnreadableError(Mistake(_NEWER))
    for number, step in enumerate(tournament.editions, 1):
        then, edition = Tournament(tournament.id, events[: step - 1]), tournament.edition(number)
        assert edition is not None
        _check_edition(then, number, edition, matches)
        if not matches.give_exactly(then, edition, _pinned(edition)):
            rescored.append(number)
    latest = tournament.latest_edition
    results = matches.results({match: matches.last_version(match) for match in tournament.tables})
    return CheckedTournament(
        tournament=tournament.id,
        name=tournament.setup.name,
        finished=tournament.finished,
        editions=len(tournament.editions),
        standings=standings(tournament, results),
        rescored=rescored,
        outdated=latest is not None and _is_outdated(tournament, latest, matches),
        night=tournament.is_night,
    )


def _check_edition(
    then: Tournament, number: int, edition: Edition, matches: ArchivedMatches
) -> None:
    pinned = [pin.match for pin in edition.pins]
    if pinned != editions.counted_matches(then) or not matches.pins.issuperset(edition.pins):
        raise TamperedError(
            Text(
                f"Edition {number} names match versions or hashes that the archive does not hold.",
                f"第 {number} 版成绩所列的对局版本或哈希值与存档中的不符。",
            )
        )
    is_in_order = (edition.number, edition.round) == (number, then.closed_rounds) and all(
        earlier.engine <= edition.engine for earlier in then.editions.values()
    )
    if not is_in_order or not matches.give(then, edition, _pinned(edition)):
        raise TamperedError(
            Text(
                f"Edition {number} does not follow from its matches.",
                f"第 {number} 版成绩与按对局重新计算的结果不符。",
            )
        )


def _is_outdated(tournament: Tournament, latest: Edition, matches: ArchivedMatches) -> bool:
    """Only late records may wait for an edition. A ruling or a decision never does."""
    last = {match: matches.last_version(match) for match in editions.counted_matches(tournament)}
    if tournament.is_night and not tournament.finished:  # it was reopened after that edition
        return True
    if matches.give_exactly(tournament, latest, last):
        return False
    pinned, results = _pinned(latest), matches.results(last)
    if pinned.keys() == last.keys() and all(results[m].last_ruling <= pinned[m] for m in last):
        can_wait = editions.can_wait(latest, editions.placings(tournament, results))
        if can_wait and pinned != last and matches.give(tournament, latest, pinned):
            return True
        if matches.give(tournament, latest, last):
            return False
    raise TamperedError(
        Text(
            f"The records have changed since edition {latest.number}, and no edition says so.",
            f"第 {latest.number} 版成绩发布后记录又有变动，却没有相应的新版成绩。",
        )
    )


def _pinned(edition: Edition) -> dict[str, int]:
    return {pin.match: pin.version for pin in edition.pins}
