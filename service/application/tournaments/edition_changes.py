"""What an edition changed from the one before it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from events.review import Outcome
from events.text import Language, Text
from events.tournament import Edition, Rescored
from replays.engine.version import ENGINE_VERSION
from replays.match.changes import figure_changes
from replays.match.redaction import Viewer
from replays.match.secrecy import REFEREE, view
from replays.match.state import MatchState
from replays.messages import changes, steps
from replays.messages.titles import place_name
from replays.messages.tournament_log import log_line
from replays.tournament import moves
from replays.tournament.editions import seating_changes
from replays.tournament.state import Tournament
from service.application.aggregates.match import LoadedMatch
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.edition_publisher import CAUSES
from service.auth import policy

_EARLIER_ENGINE = Text(
    "The record changed. An earlier version of Caishen scored it, so no hand's figures are given.",
    "记录有变动。当时由旧版 Caishen 算分，因此不列出各局的分数。",
)
_SETTLED = {
    True: Text("The result is now final.", "本桌成绩现已确定。"),
    False: Text("The result is now provisional.", "本桌成绩现为暂定。"),
}


class TableChange(Struct):
    """`figures` are by player, in the order of the match's `players`."""

    round: int
    table: int
    match: str
    figures: Outcome | None
    sentences: list[str]


class EditionChanges(Struct):
    """`decisions` are the tournament's own. `sentences` say all of it, and who sat otherwise."""

    decisions: list[str]
    tables: list[TableChange]
    moves: list[moves.Move]
    sentences: list[str]


def changes_of(request: CommandContext, found: Snapshot, edition: Edition) -> EditionChanges:
    tournament, language = found.tournament, request.language
    previous = tournament.edition(edition.number - 1)
    if previous is None:
        return EditionChanges([], [], [], [])
    decisions = list(_decisions(tournament, previous, edition, language))
    tables = list(_tables(request, found, previous, edition))
    moved = moves.moves(previous.placings, edition.placings)
    said = decisions.copy()
    for each in tables:
        place = place_name(each.round, each.table, tournament.is_night)
        opening = Text(f"{place.en}. ", f"{place.zh}，").say(language)
        said += [opening + sentence for sentence in each.sentences]
    if edition.round == previous.round:
        said += [text.say(language) for text in moves.sentences(moved, tournament.labels)]
    said += seating_changes(tournament, previous, edition, language)
    return EditionChanges(decisions, tables, moved, said)


def _decisions(
    tournament: Tournament, previous: Edition, edition: Edition, language: Language
) -> Iterator[str]:
    """An edition follows directly on the decision that caused it."""
    step = list(tournament.editions)[edition.number - 1] - 1
    if edition.cause == "engine":
        old, new = previous.engine, edition.engine
        yield Text(
            f"Caishen was upgraded from scoring version {old} to {new}, which corrects faults in "
            "how some records were counted. The records themselves are unchanged.",
            f"Caishen 的算分已从第 {old} 版升级到第 {new} 版，更正了部分记录的计分错误。"
            "记录本身没有改动。",
        ).say(language)
    elif CAUSES.get(type(tournament.events[step - 1])) == edition.cause:
        yield log_line(tournament, step, language, official=False)


def _tables(
    request: CommandContext, found: Snapshot, previous: Edition, edition: Edition
) -> Iterator[TableChange]:
    viewer = (
        REFEREE if policy.runs_tournament(request.caller, found.tournament) else Viewer(public=True)
    )
    earlier = {pin.match: pin.version for pin in previous.pins}
    rescored = {each.match: each for each in edition.rescored}
    for pin in edition.pins:
        version = earlier.get(pin.match, pin.version)
        if version == pin.version and pin.match not in rescored:
            continue
        current = request.installation.load(LoadedMatch, pin.match).audit
        before, after = (view(current, viewer, each) for each in (version, pin.version))
        figures, said = None, list(_rulings(before, after))
        if pin.match in rescored:
            figures, said = _by_upgrade(rescored[pin.match], after.players)
        elif edition.engine == ENGINE_VERSION:
            figures = figure_changes(before, after)
            said += [*changes.sentences(figures, after.players), *_state_changes(before, after)]
        elif said or before.official_totals != after.official_totals:
            said.append(_EARLIER_ENGINE)
        if said:
            each, table = found.tournament.tables[pin.match]
            sentences = [text.say(request.language) for text in said]
            yield TableChange(each.number, table, pin.match, figures, sentences)


def _by_upgrade(rescored: Rescored, players: Sequence[str]) -> tuple[Outcome, list[Text]]:
    figures = Outcome(totals_before=rescored.before, totals=rescored.after)
    said = changes.sentences(figures, players)
    if rescored.was_settled != rescored.is_settled:
        said.append(_SETTLED[rescored.is_settled])
    return figures, said


def _rulings(before: MatchState, after: MatchState) -> Iterator[Text]:
    for step, ruling in after.rulings.written.items():
        if step > before.version:
            summary = steps.ruling_summary(after.players, ruling)
            yield Text(f"{summary.en}.", f"{summary.zh}。")


def _state_changes(before: MatchState, after: MatchState) -> Iterator[Text]:
    for old, new in zip(before.players, after.players, strict=True):
        if old != new:
            yield Text(f"{new} takes the result of {old}.", f"{old}的成绩改记给{new}。")
    was_settled, is_settled = (each.ended and not each.provisional for each in (before, after))
    if was_settled != is_settled:
        yield _SETTLED[is_settled]
