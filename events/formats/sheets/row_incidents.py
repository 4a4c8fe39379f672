"""A row's incidents, which may be spread over several cells and mixed into its scores."""

from msgspec.structs import replace

from events.formats.sheets.incidents import (
    incident_kind,
    penalties_by_seat,
    read_incidents,
    read_penalty,
)
from events.formats.sheets.players import Players
from events.formats.sheets.remarks import refusal
from events.formats.sheets.row_cells import RowCells
from events.play import Incident


def row_incidents(
    cells: RowCells, players: Players, payments: list[int] | None, seat: int | None
) -> tuple[list[Incident], list[int] | None]:
    """The incidents, and the payments without their penalties.

    `seat` is the player in the winner's column, where the pattern is itself an incident.
    """
    won = seat is None and bool(cells["winner"])
    found: list[Incident] = []
    penalties: list[Incident] = []
    name = "incident" if cells.stated("incident") else "note"
    with cells.reading(name):
        if name == "incident" or incident_kind(cells["note"]):
            found = read_incidents(cells[name], players)
    with cells.reading("offender"):
        if cells.stated("offender"):
            seat = players.seat(cells["offender"])
    with cells.reading("penalty" if cells["penalty"] else name):
        if cells.stated("penalty"):
            penalties = read_penalty(cells["penalty"], players)
        if penalties and not found and cells["note"]:
            found = [replace(read_incidents(cells["note"], players)[0], points=None)]
        found = _merged(found, penalties)
        found = [one if one.seat is not None else replace(one, seat=seat) for one in found]
        if found and payments is not None and sum(payments) < 0:
            found, payments = _apart_from_scores(cells, found, payments, won)
        if any(one.points and one.seat is None for one in found):
            raise refusal(
                "the penalty does not say whose it is. Name one player beside the incident",
                "看不出罚的是谁。请在违规事项旁写上一位选手的姓名",
            )
    return found, payments


def _merged(incidents: list[Incident], penalties: list[Incident]) -> list[Incident]:
    """The incident column's entries with the penalty column's, pair by pair."""
    if len(incidents) != len(penalties):
        return incidents + penalties
    return [
        replace(one, points=penalty.points, seat=one.seat if penalty.seat is None else penalty.seat)
        for one, penalty in zip(incidents, penalties, strict=True)
    ]


def _apart_from_scores(
    cells: RowCells, found: list[Incident], payments: list[int], won: bool
) -> tuple[list[Incident], list[int] | None]:
    """Takes out of the row's figures a penalty that was written among them."""
    charged = [seat for seat, points in enumerate(payments) if points]
    if len(found) == 1 and len(charged) == 1 and not won:
        one, points = found[0], -sum(payments)
        if one.seat in (None, charged[0]) and one.points in (None, points):
            return [replace(one, seat=charged[0], points=points)], None
    penalties = penalties_by_seat(found)
    if sum(payments) + sum(penalties) != 0:
        return found, payments
    cells.note(
        "the scores include the penalty, which was counted apart", "得分里含有罚分，已分开计算"
    )
    return found, [points + penalty for points, penalty in zip(payments, penalties, strict=True)]
