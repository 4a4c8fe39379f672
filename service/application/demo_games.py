"""Simulated matches as tables of every kind would record them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from events import play
from events.play import PlayEvent
from events.tiles import TILES
from events.transcript import Transcript
from replays.engine.hand_state import HandState
from replays.match.state import audit
from replays.play.simulation import SAMPLE_PLAYERS, simulate_match
from replays.rules.options import Rules

LEVELS = ("seeded", "open", "table", "result", "score")


def hands_at(level: str, seed: str, count: int) -> list[list[PlayEvent]]:
    """Each hand's events, ending with its score."""
    events = simulate_match(Rules(), seed, count)
    tables = audit(Transcript(events)).hands
    return [
        [
            kept
            for event in events[table.start - 1 : table.score_at]
            if isinstance(event, PlayEvent)
            for kept in _as_recorded(level, event, table)
        ]
        for table in tables
    ]


def hand_with_a_foul(earlier: Sequence[PlayEvent]) -> list[PlayEvent]:
    """The player opposite the dealer takes a chi that only the next seat may, and wins."""
    match = play.Match(SAMPLE_PLAYERS)
    last = audit(Transcript([match, *earlier])).hands[-1]
    dealer = last.winner if last.outcome == "win" else last.dealer()
    after, opposite, before = ((dealer + turn) % 4 for turn in (1, 2, 3))
    events: list[PlayEvent] = [
        play.Hand(dealer),
        play.Discard(dealer, "3m"),
        play.Chi(opposite, "3m", ("4m", "5m")),
        play.Discard(opposite, "E"),
        *(play.Draw(before), play.Discard(before, "S")),
        *(play.Draw(dealer), play.Discard(dealer, "W")),
        *(play.Draw(after), play.Discard(after, "N")),
        play.Draw(opposite),
        play.Win(opposite, "9s", ("1p", "2p", "3p", "7p", "8p", "9p", "2s", "3s", "4s", "9s")),
    ]
    paid = audit(Transcript([match, *earlier, *events])).hands[-1].payments
    return [*events, play.Score(play.four(paid))]


def _as_recorded(level: str, event: PlayEvent, table: HandState) -> Iterator[PlayEvent]:
    if level == "seeded" or isinstance(event, play.Score):
        yield event
    elif isinstance(event, play.Hand):
        yield play.Hand(event.dealer)
    elif level == "result" and isinstance(event, play.Win | play.Exhausted):
        yield _result(table)
    elif level == "open" and not isinstance(event, play.Shuffle):
        yield event
    elif level == "table" and isinstance(event, play.Draw):
        yield play.Draw(event.seat)
    elif level == "table" and isinstance(event, play.Win):
        shown = [TILES[kind] for kind, n in enumerate(table.winning_tiles or []) for _ in range(n)]
        yield replace(event, hand=tuple(shown), tile=TILES[table.winning_draw])
    elif level == "table" and not isinstance(event, play.Shuffle | play.Deal):
        yield event


def _result(table: HandState) -> play.Result:
    if not table.readings:
        return play.Result(None)
    facts = table.readings[0].facts
    return play.Result(
        table.winner,
        shape="seven_pairs" if facts.shape == "seven_pairs" else "standard",
        quads=facts.quads,
        baotou=facts.baotou,
        wildcards=facts.wildcards,
        kongs=facts.kongs,
        floats=facts.floats,
        links=tuple(table.links),
    )
