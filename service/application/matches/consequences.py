"""What each of a match's rulings did to its tournament."""

from collections.abc import Iterator

from events.text import Language, Text
from events.tournament import Edition, Placing, Revised
from replays.match.secrecy import REFEREE, view
from replays.match.state import MatchState
from replays.tournament import editions, moves
from replays.tournament.state import Round, Tournament
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import Snapshot
from service.application.installation import Installation
from service.auth import policy
from service.auth.principals import Caller
from service.projections.catalog import MatchSummary
from service.projections.summary import result_of, summarise

# Each takes two folds and two rankings, and a desk reads its case again and again.
LATEST_RULINGS = 20


def of_rulings(
    installation: Installation,
    entry: MatchSummary,
    language: Language,
    caller: Caller | None = None,
) -> dict[int, list[str]]:
    """By the ruling's step: who moved in the standings, and who would have been seated otherwise.

    Empty while the standings are hidden, unless `caller` is given and may see them.
    """
    found = entry.last_ruling and entry.tournament_id and installation.snapshot(entry.tournament_id)
    if not found or entry.id not in found.tournament.tables or not _may_see(found, caller):
        return {}
    audit = installation.load(LoadedMatch, entry.id).audit
    each, pinned = found.tournament.tables[entry.id][0], _pinned(found.tournament, entry.id)
    said = {}
    for step in list(audit.rulings.written)[-LATEST_RULINGS:]:
        number = next((number for number, version in pinned if version >= step), None)
        if number is None or number == pinned[0][0]:
            texts = _before_closing(found, each, entry.id, audit, step)
            said[step] = [text.say(language) for text in texts]
        else:
            said[step] = list(_by_edition(found.tournament, number, language))
    return said


def _may_see(found: Snapshot, caller: Caller | None) -> bool:
    if caller is None:
        return not found.tournament.hides_standings
    return policy.reads_tournament(caller, found.tournament) and policy.sees_standings(
        caller, found.tournament
    )


def _pinned(tournament: Tournament, match: str) -> list[tuple[int, int]]:
    """The numbers of editions that name the match, each with the version that it names."""

    def pins(each: Edition | Revised) -> Iterator[tuple[int, int]]:
        named = each.pins if isinstance(each, Edition) else [p for s in each.pins for p in s.items]
        return ((each.number, pin.version) for pin in named if pin.match == match)

    return [pin for each in tournament.editions.values() for pin in pins(each)]


def _before_closing(
    found: Snapshot, each: Round, match: str, audit: MatchState, step: int
) -> Iterator[Text]:
    """No edition shows such a ruling, so it is set against the other tables as they now stand."""

    def placings_at(version: int) -> tuple[Placing, ...]:
        result = result_of(summarise(view(audit, REFEREE, version)))
        return editions.placings(found.tournament, {**found.results, match: result}, each.number)

    moved = moves.moves(placings_at(step - 1), placings_at(step))
    if moved and found.tournament.is_night:
        yield Text(
            "In the night's results, with the other games as they are now:",
            "按其他各场现有成绩，当晚的排名变动如下：",
        )
    elif moved:
        yield Text(
            f"In the standings after round {each.number}, with the other tables as they are now:",
            f"按其他各桌现有成绩，第 {each.number} 轮后的排名变动如下：",
        )
    yield from moves.sentences(moved, found.tournament.labels)


def _by_edition(tournament: Tournament, number: int, language: Language) -> Iterator[str]:
    previous, edition = tournament.edition(number - 1), tournament.edition(number)
    assert previous is not None
    assert edition is not None
    yield Text(
        f"Edition {number} of the standings followed. Since edition {number - 1}:",
        f"随后发布了第 {number} 版成绩。与第 {number - 1} 版相比：",
    ).say(language)
    moved = moves.moves(previous.placings, edition.placings)
    yield from (text.say(language) for text in moves.sentences(moved, tournament.labels))
    yield from editions.seating_changes(tournament, previous, edition, language)
