"""Seating the rounds that are not yet opened."""

from collections.abc import Sequence

from msgspec.structs import replace
from sqlmodel import Session

from events.store.errors import VersionConflictError
from events.text import Text
from events.tournament import Planned, Reseated, Seating, Table
from replays.tournament import planning
from replays.tournament.seating import SeatingError
from replays.tournament.state import Tournament
from service.application.aggregates.tournament import Snapshot
from service.application.context import CommandContext
from service.application.tournaments.appending import Changed, append
from service.application.tournaments.authorised import entry_of, require_round, visit_as_official
from service.application.tournaments.setup import DEALT_TO_FOUR
from service.db.sql import new_id
from service.errors import ConflictError, InvalidError


def plan(request: CommandContext, seed: str | None = None) -> Changed:
    found = visit_as_official(request)
    planned = draw_up(found, seed)

    def decide(_: Session, tournament: Tournament) -> list[Planned]:
        require_unchanged(found, tournament)
        return [planned]

    return append(request, ["plan", seed], decide)


def draw_up(found: Snapshot, seed: str | None = None) -> Planned:
    """Can take seconds, so it is done before the tournament is locked."""
    tournament = found.tournament
    number = len(tournament.opened) + 1
    if number > tournament.total_rounds:
        text = Text("Every round has been opened.", "所有轮次都已开始。")
        raise ConflictError("no_round_left", text)
    if planning.method_of(tournament, number) != "fixed":
        require_no_open_round(tournament)
    recipe = planning.recipe_for(tournament, found.results, seed or new_id())
    try:
        return Planned(recipe, planning.seatings_from(tournament, recipe))
    except SeatingError as error:
        raise ConflictError("cannot_seat", error.text) from None


def reseat(request: CommandContext, number: int, seating: Seating) -> Changed:
    def decide(_: Session, tournament: Tournament) -> list[Reseated]:
        require_round(tournament, number)
        require_unopened(tournament, number)
        listed = [*(player for table in seating.tables for player in table), *seating.byes]
        for index, player in enumerate(listed):
            entry_of(tournament, player)
            name = tournament.labels[player]
            if player in listed[:index]:
                raise _invalid(Text(f"{name} is seated twice.", f"{name}被安排了两次。"))
        _require_fewer_withdrawn(tournament, number, listed)
        require_dealable(tournament, seating.tables)
        is_cut = tournament.cut_of(number) is not None
        if is_cut and seating.byes:
            raise _invalid(Text("A round after a cut has no byes.", "晋级后的轮次没有轮空。"))
        absent = [p for p in planning.present(tournament) if p not in listed and not is_cut]
        return [Reseated(number, replace(seating, absent=tuple(absent)))]

    return append(request, ["reseat", number, seating], decide)


def require_dealable(tournament: Tournament, tables: Sequence[Table]) -> None:
    if tournament.setup.dealing == "service" and any(len(table) < 4 for table in tables):
        raise _invalid(DEALT_TO_FOUR)


def require_unchanged(found: Snapshot, tournament: Tournament) -> None:
    if tournament.version != found.tournament.version:
        raise VersionConflictError


def require_unopened(tournament: Tournament, number: int) -> None:
    if number <= len(tournament.opened):
        text = Text(f"Round {number} has already been opened.", f"第 {number} 轮已经开始。")
        raise ConflictError("round_already_opened", text)


def require_no_open_round(tournament: Tournament) -> None:
    if tournament.open_round is not None:
        number = tournament.open_round.number
        text = Text(f"Close round {number} first.", f"请先结束第 {number} 轮。")
        raise ConflictError("round_still_open", text)


def _require_fewer_withdrawn(tournament: Tournament, number: int, listed: list[str]) -> None:
    """Withdrawn players may be swapped out one at a time, but never in."""
    before = tournament.rounds[number].seated if number in tournament.rounds else []
    gone = [player for player in listed if player in tournament.withdrawn]
    if gone and not set(gone) < tournament.withdrawn.keys() & before:
        name = tournament.labels[gone[0]]
        raise _invalid(Text(f"{name} has withdrawn.", f"{name}已经退赛。"))


def _invalid(text: Text) -> InvalidError:
    return InvalidError("invalid_seating", text)
